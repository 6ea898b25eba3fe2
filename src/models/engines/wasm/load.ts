import type { PinnedChatModel } from '../../catalogue/types.ts'
import { llamaConfigSchema } from '../../checkpoint/llama-config.ts'
import { openSafetensors } from '../../checkpoint/safetensors.ts'
import type { Network } from '../../decoding/decoder.ts'
import { builtGraph, graphFolder } from '../../files/built-graphs.ts'
import type { Disk } from '../../files/disk.ts'
import { readModelFile, storedJson } from '../../files/model-files.ts'
import type { LoadOptions } from '../../worker-methods.ts'
import { byPercent } from '../progress.ts'
import { threadCount } from '../threads.ts'
import { startMachine } from './machine.ts'
import { wasmNetwork } from './network.ts'
import { PACKING_VERSION, packWeights } from './pack.ts'
import { allocateWeights } from './weights.ts'

const PACKED = 'weights.packed'
const SLAB_BYTES = 64 * 2 ** 20

/** The kernels go 32 channels at a time. */
const configSchema = llamaConfigSchema.refine(
  (config) => config.vocab_size % 32 === 0 && (config.hidden_size / config.num_attention_heads) % 32 === 0,
)

/** A downloaded checkpoint on Alcove's own engine. Its weights are packed the first time, and kept. */
export async function loadWasm(disk: Disk, model: PinnedChatModel, { signal, emit }: LoadOptions): Promise<Network> {
  const config = configSchema.parse(await storedJson(disk, model, 'config.json'))
  const machine = await startMachine(threadCount(navigator.hardwareConcurrency))
  const weights = allocateWeights(machine, config)
  // Before the long part, so that a lack of memory shows at once.
  const network = wasmNetwork(machine, weights, config, model.contextTokens)
  const slabs = Array.from({ length: Math.ceil(weights.bytes / SLAB_BYTES) }, (_, index) => {
    const at = index * SLAB_BYTES
    return { at, memory: machine.heap.bytes(weights.start + at, Math.min(SLAB_BYTES, weights.bytes - at)) }
  })

  let isInMemory = false
  const spec = { model, variant: 'simd', builderVersion: PACKING_VERSION, names: [PACKED] }
  await builtGraph(disk, spec, async (append) => {
    const source = await readModelFile(disk, model, model.weights.path)
    await packWeights(
      machine,
      weights,
      await openSafetensors(source, { signal, onProgress: byPercent('preparing', emit) }),
    )
    for (const { memory } of slabs) append(PACKED, memory)
    isInMemory = true
  })
  if (isInMemory) return network

  const onProgress = byPercent('loading', emit)
  for (const { at, memory } of slabs) {
    onProgress(at / weights.bytes)
    await disk.readInto(`${graphFolder(model, spec.variant)}/${PACKED}`, memory, at)
    signal.throwIfAborted()
  }
  return network
}
