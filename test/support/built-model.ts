import { openAsBlob, readFileSync } from 'node:fs'
import { PreTrainedTokenizer, Tensor } from '@huggingface/transformers'
import * as ort from 'onnxruntime-web'
import { pinnedRemoteFile } from '#models/catalogue/remote-files.ts'
import { convertCheckpoint } from '#models/engines/onnx/builder/convert.ts'
import { WEIGHTS_PATH } from '#models/engines/onnx/builder/onnx-format.ts'
import { baseModel } from '#tuning/graph/program.ts'
import { modelCacheFolder } from '../../src/cli/mirror/cache-folder.ts'
import { createMirror } from '../../src/cli/mirror/mirror.ts'
import { pullModel } from '../../src/cli/pull.ts'

/** A catalogue model's files from the disk cache. */
export async function checkpointOf(model) {
  const mirror = createMirror({ folder: modelCacheFolder(), downloads: true })
  await pullModel(mirror, model, { signal: new AbortController().signal })
  const pathOf = (name) => mirror.locate(pinnedRemoteFile(model, { path: name }))
  const json = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'))
  return {
    ...graphsOf(json('config.json'), await openAsBlob(pathOf(model.weights.path))),
    role: model.role,
    tokenizer: new PreTrainedTokenizer(json('tokenizer.json'), json('tokenizer_config.json')),
    bytes: () => readFileSync(pathOf(model.weights.path)),
  }
}

/** A checkpoint's graphs, on the same WebAssembly runtime that the browser uses. */
export function graphsOf(config, safetensors) {
  const emptyCache = () =>
    new ort.Tensor('float32', new Float32Array(), [
      1,
      config.num_key_value_heads,
      0,
      config.hidden_size / config.num_attention_heads,
    ])

  /** Builds a graph, lends it to `work` as a Session, and frees it. */
  async function withGraph(recipe, work) {
    const pieces = []
    const graph = await convertCheckpoint({
      config,
      recipe,
      safetensors,
      writeWeights: (bytes) => pieces.push(bytes),
    })
    const session = await ort.InferenceSession.create(graph, {
      externalData: [{ path: WEIGHTS_PATH, data: Buffer.concat(pieces.splice(0)) }],
    })
    async function run({ past_key_values, ...inputs }) {
      const given = { ...inputs, ...past_key_values }
      const outputs = await session.run(
        Object.fromEntries(
          session.inputNames.map((name) => [
            name,
            given[name] ? new ort.Tensor(given[name].type, given[name].data, given[name].dims) : emptyCache(),
          ]),
        ),
      )
      return (name) => new Tensor('float32', outputs[name].data, outputs[name].dims)
    }
    return work({ run }).finally(() => session.release())
  }

  const runtime = {
    open: (graph, options) => ort.InferenceSession.create(graph, { ...options, logSeverityLevel: 3 }),
    tensor: ({ values, shape }) => new ort.Tensor(values, shape),
  }
  return { config, safetensors, withGraph, base: baseModel(config, safetensors, runtime) }
}
