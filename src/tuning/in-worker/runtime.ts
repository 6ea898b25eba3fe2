import { env, InferenceSession, Tensor } from 'onnxruntime-web/webgpu'
import { failure, SLEEPING_THREADS, wasmSettings } from '#models/engines/onnx/runtime-settings.ts'
import type { Device } from '#models/engines/onnx/types.ts'
import type { Runtime } from '../graph/program.ts'

/** A worker keeps the device of its first graph. */
export function browserRuntime(device: Device): Runtime {
  let settings: ReturnType<typeof wasmSettings> | undefined
  // Packing would keep a second copy of every matrix that the backward pass reads too.
  const session = { ...SLEEPING_THREADS, disable_prepacking: '1' }
  return {
    async open(graph, options): ReturnType<Runtime['open']> {
      settings ??= wasmSettings(device)
      Object.assign(env.wasm, await settings)
      return InferenceSession.create(graph, {
        ...options,
        executionProviders: [device],
        logSeverityLevel: 4,
        extra: { session },
      }).catch(failure('The model could not be prepared for tuning'))
    },
    tensor: ({ values, shape }) => new Tensor(values instanceof Int32Array ? 'int32' : 'float32', values, shape),
  }
}
