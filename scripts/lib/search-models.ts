import { openAsBlob, readFileSync } from 'node:fs'
import { PreTrainedTokenizer, Tensor } from '@huggingface/transformers'
import * as ort from 'onnxruntime-web'
import { RERANKER } from '#models/catalogue/pinned.ts'
import { pinnedRemoteFile } from '#models/catalogue/remote-files.ts'
import type { SearchModel } from '#models/catalogue/types.ts'
import { createEncoder, type Encoder } from '#models/encoding/encoder.ts'
import { onnxBert } from '#models/engines/onnx/bert-network.ts'
import { convertCheckpoint } from '#models/engines/onnx/builder/convert.ts'
import { WEIGHTS_PATH } from '#models/engines/onnx/builder/onnx-format.ts'
import type { Session } from '#models/engines/onnx/types.ts'
import type { Embedder, Reranker } from '#models/types.ts'
import { modelCacheFolder } from '../../src/cli/mirror/cache-folder.ts'
import { createMirror } from '../../src/cli/mirror/mirror.ts'
import { pullModel } from '../../src/cli/pull.ts'
import { rememberOutputs } from './model-outputs.ts'

const NEVER = new AbortController().signal

/** The app's own encoder and graph in Node, on ONNX Runtime: the relaxed SIMD of Node 20 gives wrong results. */
async function openEncoder(model: SearchModel): Promise<Encoder> {
  const mirror = createMirror({ folder: modelCacheFolder(), downloads: true })
  await pullModel(mirror, model, { signal: NEVER })
  const paths = new Map(model.files.map((file) => [file.path, mirror.locate(pinnedRemoteFile(model, file))]))
  const pathOf = (name: string): string => paths.get(name) ?? name
  const json = (path: string): object => JSON.parse(readFileSync(pathOf(path), 'utf8'))
  const pieces: Uint8Array[] = []
  const graph =
    model.format === 'onnx'
      ? readFileSync(pathOf(model.weights.path))
      : await convertCheckpoint({
          config: json('config.json'),
          safetensors: await openAsBlob(pathOf(model.weights.path)),
          recipe: 'int8',
          writeWeights: (bytes) => void pieces.push(bytes),
        })
  const runtime = await ort.InferenceSession.create(graph, {
    externalData: [{ path: WEIGHTS_PATH, data: Buffer.concat(pieces) }],
  })
  const tokenizer = new PreTrainedTokenizer(json('tokenizer.json'), json('tokenizer_config.json'))
  // Each text runs alone, so that its output is the same whatever it is asked with.
  return createEncoder(onnxBert(sessionOf(runtime), model.role, 0), tokenizer, model.maxTokens)
}

function sessionOf(runtime: ort.InferenceSession): Session {
  return {
    async run(inputs): Promise<(name: string) => Tensor> {
      const feeds = runtime.inputNames.flatMap((name) => {
        const input = inputs[name]
        return input instanceof Tensor ? [[name, new ort.Tensor('int64', input.data as BigInt64Array, input.dims)]] : []
      })
      const outputs = await runtime.run(Object.fromEntries(feeds))
      return (name) => new Tensor('float32', outputs[name]?.data as Float32Array, [...(outputs[name]?.dims ?? [])])
    },
  }
}

/** A model is downloaded and opened only when it meets a text that it has not seen. */
function lazily(model: SearchModel): () => Promise<Encoder> {
  let opened: Promise<Encoder> | undefined
  return () => (opened ??= openEncoder(model))
}

export function nodeEmbedder(model: SearchModel): Embedder {
  const [encoder, outputs] = [lazily(model), rememberOutputs(model)]
  return {
    id: model.id,
    multilingual: model.languages.length > 1,
    embed: (texts) => outputs('', texts, async (unseen) => (await encoder()).embed(unseen, NEVER)),
  }
}

export function nodeReranker(): Reranker {
  const [encoder, outputs] = [lazily(RERANKER), rememberOutputs(RERANKER)]
  return {
    async score(query, texts): Promise<number[]> {
      const logits = await outputs(query, texts, async (unseen) =>
        (await (await encoder()).score(query, unseen, NEVER)).map((logit) => Float32Array.of(logit)),
      )
      return logits.map(([logit = 0]) => logit)
    },
  }
}
