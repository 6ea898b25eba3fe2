import type { PinnedChatModel } from '../../catalogue/types.ts'
import { llamaConfigSchema } from '../../checkpoint/llama-config.ts'
import { createChatModel } from '../../decoding/chat-model.ts'
import type { Disk } from '../../files/disk.ts'
import { storedTokenizer } from '../../tokens/stored-tokenizer.ts'
import type { LoadedChatModel, LoadOptions } from '../../worker-methods.ts'
import { adapterInputs } from './adapter-inputs.ts'
import { createDecoder, type Decoder } from './decoder.ts'
import { openSession } from './runtime.ts'
import { storedOnnx } from './stored-model.ts'
import type { Device, OnnxModel } from './types.ts'

const PIECE_TOKENS: Record<Device, number> = { wasm: 64, webgpu: 16 }

async function openDecoder(onnx: OnnxModel, device: Device): Promise<Decoder> {
  const config = llamaConfigSchema.parse(onnx.config)
  const session = await openSession({ ...onnx, extraInputs: Object.keys(adapterInputs(config)) }, 'decoder', device)
  return createDecoder(session, config, PIECE_TOKENS[device])
}

export async function loadChatModel(
  disk: Disk,
  model: PinnedChatModel,
  device: Device,
  options: LoadOptions,
): Promise<LoadedChatModel> {
  const onnx = await storedOnnx(disk, model, device, options)
  options.emit({ stage: 'loading', fraction: 0 })
  const decoder = await openDecoder(onnx, device)
  const tokenizer = await storedTokenizer(disk, model)
  options.emit({ stage: 'loading', fraction: 1 })
  return createChatModel(decoder, tokenizer, model.contextTokens)
}
