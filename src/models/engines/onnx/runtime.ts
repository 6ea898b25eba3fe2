import { AutoModel, AutoModelForCausalLM, env, LogLevel, PretrainedConfig, Tensor } from '@huggingface/transformers'

import { AlcoveError } from '#shared/errors.ts'
import { WEIGHTS_PATH } from './builder/onnx-format.ts'
import { failure, SLEEPING_THREADS, wasmSettings } from './runtime-settings.ts'
import type { Device, OnnxModel, Session } from './types.ts'

const MODEL_CLASSES = { encoder: AutoModel, decoder: AutoModelForCausalLM }

/** Graphs that are being opened, by the path under which the library asks for them. */
const offered = new Map<string, Blob>()

// The library gets its files from here alone, so it can never reach the network or keep a second copy.
env.allowRemoteModels = false
env.allowLocalModels = true
env.localModelPath = '/'
env.useBrowserCache = false
env.useWasmCache = false
env.fetch = async (path) => {
  const file = offered.get(String(path))
  return new Response(file, { status: file ? 200 : 404 })
}
// When a run fails the library logs its inputs, which are the user's words.
env.logLevel = LogLevel.NONE

/** A worker keeps the device of its first model. After a `model-failed` error it is of no more use: replace it. */
export async function openSession(
  model: OnnxModel,
  kind: 'encoder' | 'decoder',
  device: Device,
  threads?: number,
): Promise<Session> {
  Object.assign(env.backends.onnx.wasm ?? {}, await wasmSettings(device, threads))

  const id = `stored/${crypto.randomUUID()}`
  const path = `/${id}/onnx/model.onnx`
  offered.set(path, model.graph)
  const loaded = await MODEL_CLASSES[kind]
    .from_pretrained(id, {
      config: new PretrainedConfig(model.config),
      device,
      // This only picks the file's name. The graph says how it is quantised.
      dtype: 'fp32',
      session_options: {
        externalData: model.weights ? [{ path: WEIGHTS_PATH, data: model.weights }] : [],
        extra: { session: SLEEPING_THREADS },
      },
    })
    .catch(failure(`${model.name} could not be loaded`))
    .finally(() => offered.delete(path))
  loaded.forward_params.push(...(model.extraInputs ?? []))

  return {
    async run(inputs): Promise<(name: string) => Tensor> {
      const outputs: Record<string, unknown> = await loaded.forward(inputs).catch(failure(`${model.name} failed`))
      return (name) => {
        const output = outputs[name]
        if (output instanceof Tensor) return output
        throw new AlcoveError('model-failed', `${model.name} gave no "${name}". Remove it and install it again.`)
      }
    },
  }
}
