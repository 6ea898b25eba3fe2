import type { PinnedChatModel, SearchModel } from '../../catalogue/types.ts'
import { llamaConfigSchema } from '../../checkpoint/llama-config.ts'
import type { Network } from '../../decoding/decoder.ts'
import type { EncoderNetwork } from '../../encoding/encoder.ts'
import type { Disk } from '../../files/disk.ts'
import type { LoadOptions } from '../../worker-methods.ts'
import { adapterInputs } from './adapter-inputs.ts'
import { onnxBert } from './bert-network.ts'
import { onnxLlama } from './llama-network.ts'
import { openSession } from './runtime.ts'
import { storedOnnx } from './stored-model.ts'
import type { Device } from './types.ts'

const PIECE_TOKENS: Record<Device, number> = { wasm: 64, webgpu: 16 }
const BATCH_TOKENS = 512

export async function loadOnnxLlama(
  disk: Disk,
  model: PinnedChatModel,
  device: Device,
  options: LoadOptions,
): Promise<Network> {
  const onnx = await storedOnnx(disk, model, device, options)
  options.emit({ stage: 'loading', fraction: 0 })
  const config = llamaConfigSchema.parse(onnx.config)
  const session = await openSession({ ...onnx, extraInputs: Object.keys(adapterInputs(config)) }, 'decoder', device)
  return onnxLlama(session, config, PIECE_TOKENS[device])
}

export async function loadOnnxBert(
  disk: Disk,
  model: SearchModel,
  threads: number | undefined,
  options: LoadOptions,
): Promise<EncoderNetwork> {
  const onnx = await storedOnnx(disk, model, 'wasm', options)
  options.emit({ stage: 'loading', fraction: 0 })
  const session = await openSession(onnx, 'encoder', 'wasm', threads)
  // A ready-made graph quantises a batch with one scale, so a text's vector would depend on its neighbours.
  return onnxBert(session, model.role, model.format === 'onnx' ? 0 : BATCH_TOKENS)
}
