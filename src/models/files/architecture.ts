import { BUILT_CHAT_MODELS, findModel } from '../catalogue/catalogue.ts'
import { type LlamaConfig, llamaConfigSchema } from '../checkpoint/llama-config.ts'
import type { Disk } from './disk.ts'
import { storedJson } from './model-files.ts'

/** The sizes of a downloaded model that can be tuned. */
export async function architectureOf(disk: Disk, modelId: string): Promise<LlamaConfig> {
  return llamaConfigSchema.parse(await storedJson(disk, findModel(BUILT_CHAT_MODELS, modelId), 'config.json'))
}
