import { readFloats } from '#models/checkpoint/quantise.ts'
import { openSafetensors } from '#models/checkpoint/safetensors.ts'
import { type LowRankUpdate, PROJECTIONS, projectionName } from '#shared/adapter.ts'
import { AlcoveError } from '#shared/errors.ts'
import { writeSafetensors } from './write-safetensors.ts'

function tensorName({ layer, projection }: Pick<LowRankUpdate, 'layer' | 'projection'>, factor: 'A' | 'B'): string {
  return `base_model.model.${projectionName(layer, projection)}.lora_${factor}.weight`
}

/** As safetensors, under the names that PEFT gives them. */
export function writeUpdates(updates: LowRankUpdate[]): Blob {
  const tensors = updates.flatMap((update) => [
    { name: tensorName(update, 'A'), values: update.a, shape: [update.rank, update.a.length / update.rank] },
    { name: tensorName(update, 'B'), values: update.b, shape: [update.b.length / update.rank, update.rank] },
  ])
  return writeSafetensors(tensors)
}

/** `scale` goes into each B. */
export async function readUpdates(file: Blob, scale = 1): Promise<LowRankUpdate[]> {
  const { names, matrix } = await openSafetensors(file)
  const updates: LowRankUpdate[] = []
  for (const name of names) {
    const layer = Number(/\.layers\.(\d+)\./.exec(name)?.[1])
    const projection = PROJECTIONS.find((known) => name.includes(`.${known}.`))
    const [a, b] = projection ? [tensorName({ layer, projection }, 'A'), tensorName({ layer, projection }, 'B')] : []
    if (name === b) continue
    if (!projection || name !== a || !b) {
      throw new AlcoveError(
        'unsupported-file',
        `The adapter changes "${name}". Alcove applies LoRA to attention and MLP projections only.`,
      )
    }
    const scaled = (await readFloats(matrix(b), 'rows')).map((value) => value * scale)
    updates.push({ layer, projection, rank: matrix(a).rows, a: await readFloats(matrix(a), 'rows'), b: scaled })
  }
  return updates
}
