import type { SearchModel } from '../../../catalogue/types.ts'
import { bertConfigSchema } from '../../../checkpoint/bert-config.ts'
import type { EncoderNetwork } from '../../../encoding/encoder.ts'
import type { Disk } from '../../../files/disk.ts'
import { storedJson } from '../../../files/model-files.ts'
import type { LoadOptions } from '../../../worker-methods.ts'
import type { Machine } from '../machine.ts'
import { loadWeights } from '../stored-weights.ts'
import { planWeights } from '../weight-plan.ts'
import { bertNetwork } from './network.ts'
import { bertWeights } from './weights.ts'

/** Any number of search models can share one machine, if they are loaded one after another. */
export async function loadWasmBert(
  disk: Disk,
  model: SearchModel,
  machine: Machine,
  options: LoadOptions,
): Promise<EncoderNetwork> {
  const config = bertConfigSchema.parse(await storedJson(disk, model, 'config.json'))
  const plan = planWeights(machine)
  const weights = bertWeights(plan, config, model.role === 'reranker')
  await loadWeights(disk, model, machine.heap, plan, options)
  return bertNetwork(machine, weights, config)
}
