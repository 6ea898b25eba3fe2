import { AlcoveError } from '#shared/errors.ts'
import { createQueue } from '#shared/queue.ts'
import type { Handlers } from '#shared/workers/protocol.ts'
import { findModel, SEARCH_MODELS } from '../../catalogue/catalogue.ts'
import type { Disk } from '../../files/disk.ts'
import { storedTokenizer } from '../../tokens/stored-tokenizer.ts'
import type { EmbeddingMethods, LoadOptions } from '../../worker-methods.ts'
import { createEncoder, type Encoder } from './encoder.ts'
import { openSession } from './runtime.ts'
import { storedOnnx } from './stored-model.ts'

const BATCH_TOKENS = 512

export function embeddingHandlers(disk: Disk): Handlers<EmbeddingMethods> {
  const encoders = new Map<string, Encoder>()
  const loads = createQueue()

  async function load({ id, threads }: EmbeddingMethods['load']['input'], options: LoadOptions): Promise<void> {
    if (encoders.has(id)) return
    const model = findModel(SEARCH_MODELS, id)
    const onnx = await storedOnnx(disk, model, 'wasm', options)
    options.emit({ stage: 'loading', fraction: 0 })
    const session = await openSession(onnx, 'encoder', 'wasm', threads)
    // A ready-made graph quantises a batch with one scale, so a text's vector would depend on its neighbours.
    const limits = { maxTokens: model.maxTokens, batchTokens: model.format === 'onnx' ? 0 : BATCH_TOKENS }
    encoders.set(id, createEncoder(session, await storedTokenizer(disk, model), limits))
    options.emit({ stage: 'loading', fraction: 1 })
  }

  function loaded(id: string): Encoder {
    const encoder = encoders.get(id)
    if (encoder) return encoder
    throw new AlcoveError('model-missing', `${id} is not loaded. Install it under Models.`)
  }

  return {
    load: (input, context) => loads(() => load(input, context)),
    embed: ({ id, texts }, { signal }) => loaded(id).embed(texts, signal),
    score: ({ id, query, texts }, { signal }) => loaded(id).score(query, texts, signal),
  }
}
