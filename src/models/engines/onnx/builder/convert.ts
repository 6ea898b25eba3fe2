import { z } from 'zod'
import { AlcoveError } from '#shared/errors.ts'
import { bertConfigSchema } from '../../../checkpoint/bert-config.ts'
import { llamaConfigSchema } from '../../../checkpoint/llama-config.ts'
import { openSafetensors, type ReadOptions } from '../../../checkpoint/safetensors.ts'
import { buildBert } from './bert.ts'
import { createGraph, type WriteWeights } from './graph.ts'
import { createLayers } from './layers.ts'
import { buildLlama } from './llama.ts'
import type { Bytes } from './protobuf.ts'
import type { RecipeName } from './recipes.ts'

/** Stored graphs carry this. Raise it with any change to what the builder writes, and they are built again. */
export const BUILDER_VERSION = 2

const configSchema = z.discriminatedUnion('model_type', [bertConfigSchema, llamaConfigSchema])

export interface Conversion extends ReadOptions {
  /** The content of the model's config.json. */
  config: unknown
  safetensors: Blob
  recipe: RecipeName
  writeWeights: WriteWeights
}

/** Streams a checkpoint's weights out tensor by tensor, and gives the ONNX graph that refers to them. */
export async function convertCheckpoint(conversion: Conversion): Promise<Bytes> {
  const { data: config, error } = configSchema.safeParse(conversion.config)
  if (error) {
    const fields = error.issues.map(({ path }) => path.join('.')).join(', ')
    const message = `Alcove converts plain Llama and BERT models, and this one differs in: ${fields}. Choose another model.`
    throw new AlcoveError('unsupported-file', message, { cause: error })
  }
  const graph = createGraph(conversion.writeWeights)
  const layers = createLayers(graph, await openSafetensors(conversion.safetensors, conversion), conversion.recipe)
  await (config.model_type === 'bert' ? buildBert(layers, config) : buildLlama(layers, config))
  return graph.encode()
}
