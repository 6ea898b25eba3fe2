import gpuLoader from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url'
import gpuWasm from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?gzip&url'
import plainLoader from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url'
import plainWasm from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url'
import { AlcoveError } from '#shared/errors.ts'
import { threadCount } from '../threads.ts'
import type { Device } from './types.ts'

/** Several workers share the cores, so a thread with nothing to do must sleep. */
export const SLEEPING_THREADS = { intra_op: { allow_spinning: '0' } }

/** For ONNX Runtime's `env.wasm`, whose defaults are a CDN and half of the cores. */
export async function wasmSettings(
  device: Device,
  threads: number = threadCount(navigator.hardwareConcurrency),
): Promise<{ wasmPaths: { mjs: string; wasm?: string }; wasmBinary?: ArrayBuffer; numThreads: number }> {
  if (device === 'webgpu') return { wasmPaths: { mjs: gpuLoader }, wasmBinary: await gpuBinary(), numThreads: 1 }
  return { wasmPaths: { mjs: plainLoader, wasm: plainWasm }, numThreads: self.crossOriginIsolated ? threads : 1 }
}

/** It is shipped compressed, because it is larger than some hosts allow a file to be. */
async function gpuBinary(): Promise<ArrayBuffer> {
  const { body } = await fetch(gpuWasm)
  return new Response(body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer()
}

/** Turns whatever ONNX Runtime throws into an error for the user. */
export function failure(what: string): (cause: unknown) => never {
  return (cause) => {
    const detail = cause instanceof Error ? cause.message : String(cause)
    const advice = 'If memory is short, close other tabs or choose a smaller model.'
    throw new AlcoveError('model-failed', `${what} (${detail}). ${advice}`, { cause })
  }
}
