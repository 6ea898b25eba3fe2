import gpuLoader from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url'
import gpuWasm from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url'
import plainLoader from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url'
import plainWasm from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url'
import { AlcoveError } from '#shared/errors.ts'
import { threadCount } from '../threads.ts'
import type { Device } from './types.ts'

const BINARIES = { wasm: { mjs: plainLoader, wasm: plainWasm }, webgpu: { mjs: gpuLoader, wasm: gpuWasm } }

/** Several workers share the cores, so a thread with nothing to do must sleep. */
export const SLEEPING_THREADS = { intra_op: { allow_spinning: '0' } }

/** For ONNX Runtime's `env.wasm`, whose defaults are a CDN and half of the cores. */
export function wasmSettings(
  device: Device,
  threads: number = threadCount(navigator.hardwareConcurrency),
): { wasmPaths: { mjs: string; wasm: string }; numThreads: number } {
  const numThreads = self.crossOriginIsolated && device === 'wasm' ? threads : 1
  return { wasmPaths: BINARIES[device], numThreads }
}

/** Turns whatever ONNX Runtime throws into an error for the user. */
export function failure(what: string): (cause: unknown) => never {
  return (cause) => {
    const detail = cause instanceof Error ? cause.message : String(cause)
    const advice = 'If memory is short, close other tabs or choose a smaller model.'
    throw new AlcoveError('model-failed', `${what} (${detail}). ${advice}`, { cause })
  }
}
