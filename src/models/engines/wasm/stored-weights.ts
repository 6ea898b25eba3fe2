import type { PinnedModel } from '../../catalogue/types.ts'
import { openOnnx } from '../../checkpoint/onnx-file.ts'
import { type Checkpoint, openSafetensors } from '../../checkpoint/safetensors.ts'
import { builtGraph, graphFolder } from '../../files/built-graphs.ts'
import type { Disk } from '../../files/disk.ts'
import { readModelFile } from '../../files/model-files.ts'
import type { LoadOptions } from '../../worker-methods.ts'
import { byPercent } from '../progress.ts'
import type { Heap } from './heap.ts'
import { PACKING_VERSION, type WeightPlan } from './weight-plan.ts'

const VARIANT = 'simd'
const PACKED = 'weights.packed'
const SLAB_BYTES = 64 * 2 ** 20
const OPENERS = { safetensors: openSafetensors, onnx: openOnnx }

/** Fills a plan's memory from a downloaded model. Its weights are packed the first time, and kept. */
export async function loadWeights(
  disk: Disk,
  model: PinnedModel,
  heap: Heap,
  plan: WeightPlan,
  { signal, emit }: LoadOptions,
): Promise<void> {
  const { start, bytes } = plan.stretch()
  const slabs = Array.from({ length: Math.ceil(bytes / SLAB_BYTES) }, (_, index) => {
    const at = index * SLAB_BYTES
    return { at, memory: heap.bytes(start + at, Math.min(SLAB_BYTES, bytes - at)) }
  })

  let isInMemory = false
  const spec = { model, variant: VARIANT, builderVersion: PACKING_VERSION, names: [PACKED] }
  await builtGraph(disk, spec, async (append) => {
    const file = await readModelFile(disk, model, model.weights.path)
    await packFrom(await OPENERS[model.format](file, { signal, onProgress: byPercent('preparing', emit) }), plan)
    for (const { memory } of slabs) append(PACKED, memory)
    isInMemory = true
  })
  if (isInMemory) return

  for (const { at, memory } of slabs) {
    signal.throwIfAborted()
    emit({ stage: 'loading', fraction: at / bytes })
    await disk.readInto(`${graphFolder(model, VARIANT)}/${PACKED}`, memory, at)
  }
}

/** A Llama may use its embeddings as its output matrix, and a BERT with a classifier has the rest under "bert". */
export function packFrom(checkpoint: Checkpoint, plan: WeightPlan): Promise<void> {
  const otherName = (tensor: string): string =>
    tensor === 'lm_head.weight' ? 'model.embed_tokens.weight' : `bert.${tensor}`
  return plan.pack((tensor) => checkpoint.matrix([tensor, otherName(tensor)].find(checkpoint.has) ?? tensor))
}
