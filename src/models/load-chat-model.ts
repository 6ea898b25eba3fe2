import type { PinnedChatModel } from './catalogue/types.ts'
import { createChatModel } from './decoding/chat-model.ts'
import { createDecoder, type Network } from './decoding/decoder.ts'
import { loadOnnxLlama } from './engines/onnx/load.ts'
import { loadWasmLlama } from './engines/wasm/llama/load.ts'
import type { Disk } from './files/disk.ts'
import { storedTokenizer } from './tokens/stored-tokenizer.ts'
import type { Backend } from './types.ts'
import type { LoadedChatModel, LoadOptions } from './worker-methods.ts'

/** A downloaded checkpoint, on any of the engines that run one. */
export function loadNetwork(
  disk: Disk,
  model: PinnedChatModel,
  backend: Exclude<Backend, 'webllm'>,
  options: LoadOptions,
): Promise<Network> {
  return backend === 'simd' ? loadWasmLlama(disk, model, options) : loadOnnxLlama(disk, model, backend, options)
}

export async function loadChatModel(
  disk: Disk,
  model: PinnedChatModel,
  backend: Exclude<Backend, 'webllm'>,
  options: LoadOptions,
): Promise<LoadedChatModel> {
  const network = await loadNetwork(disk, model, backend, options)
  const tokenizer = await storedTokenizer(disk, model)
  options.emit({ stage: 'loading', fraction: 1 })
  return createChatModel(createDecoder(network), tokenizer, model.contextTokens)
}
