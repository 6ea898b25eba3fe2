import { hasCode } from '#shared/errors.ts'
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
  async function pack(): Promise<void> {
    const file = await readModelFile(disk, model, model.weights.path)
    await packFrom(await OPENERS[model.format](file, { signal, onProgress: byPercent('preparing', emit) }), plan)
    isInMemory = true
  }

  const folder = graphFolder(model, VARIANT)
  try {
    await builtGraph(
      disk,
      { model, variant: VARIANT, builderVersion: PACKING_VERSION, names: [PACKED] },
      async (append) => {
        await pack()
        for (const { memory } of slabs) append(PACKED, memory)
      },
    )
  } catch (error) {
    // Keeping them only saves time at the next start, so a model that is downloaded runs on a full disk too.
    if (!hasCode(error, 'storage-full')) throw error
    await disk.exclusive(folder, () => disk.remove(folder))
    if (!isInMemory) await pack()
  }
  if (isInMemory) return

  for (const { at, memory } of slabs) {
    signal.throwIfAborted()
    emit({ stage: 'loading', fraction: at / bytes })
    await disk.readInto(`${folder}/${PACKED}`, memory, at)
  }
}

/** A Llama may use its embeddings as its output matrix, and a BERT with a classifier has the rest under "bert". */
export function packFrom(checkpoint: Checkpoint, plan: WeightPlan): Promise<void> {
  const otherName = (tensor: string): string =>
    tensor === 'lm_head.weight' ? 'model.embed_tokens.weight' : `bert.${tensor}`
  return plan.pack((tensor) => checkpoint.matrix([tensor, otherName(tensor)].find(checkpoint.has) ?? tensor))
}
