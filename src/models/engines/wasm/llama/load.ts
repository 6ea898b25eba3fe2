import type { PinnedChatModel } from '../../../catalogue/types.ts'
import { llamaConfigSchema } from '../../../checkpoint/llama-config.ts'
import type { Network } from '../../../decoding/decoder.ts'
import type { Disk } from '../../../files/disk.ts'
import { storedJson } from '../../../files/model-files.ts'
import type { LoadOptions } from '../../../worker-methods.ts'
import { startMachine } from '../machine.ts'
import { loadWeights } from '../stored-weights.ts'
import { planWeights } from '../weight-plan.ts'
import { llamaNetwork } from './network.ts'
import { llamaWeights } from './weights.ts'

/** The kernels go 32 channels at a time. */
const configSchema = llamaConfigSchema.refine(
  (config) => config.vocab_size % 32 === 0 && (config.hidden_size / config.num_attention_heads) % 32 === 0,
)

export async function loadWasmLlama(disk: Disk, model: PinnedChatModel, options: LoadOptions): Promise<Network> {
  const config = configSchema.parse(await storedJson(disk, model, 'config.json'))
  const machine = await startMachine()
  const plan = planWeights(machine)
  // Before the long part, so that a lack of memory shows at once.
  const network = llamaNetwork(machine, llamaWeights(plan, config), config, model.contextTokens)
  await loadWeights(disk, model, machine.heap, plan, options)
  return network
}
