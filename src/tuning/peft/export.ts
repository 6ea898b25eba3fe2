import { strToU8, zipSync } from 'fflate'
import type { AdapterRow } from '#storage/tables/adapters.ts'
import { CONFIG_FILE, WEIGHTS_FILE } from './import.ts'
import { readUpdates } from './weights.ts'

/** A zip of the folder that PEFT's `from_pretrained` reads. */
export async function exportAdapter({ modelId, weights }: AdapterRow, name: string): Promise<File> {
  const updates = await readUpdates(weights)
  const rank = updates[0]?.rank
  const config = {
    peft_type: 'LORA',
    task_type: 'CAUSAL_LM',
    base_model_name_or_path: modelId,
    r: rank,
    lora_alpha: rank,
    lora_dropout: 0,
    bias: 'none',
    target_modules: [...new Set(updates.map(({ projection }) => projection))],
    layers_to_transform: [...new Set(updates.map(({ layer }) => layer))].sort((a, b) => a - b),
    inference_mode: true,
  }
  const zip = zipSync(
    {
      [CONFIG_FILE]: strToU8(JSON.stringify(config, null, 2)),
      [WEIGHTS_FILE]: new Uint8Array(await weights.arrayBuffer()),
    },
    { level: 0 },
  )
  return new File([zip], `${name}.zip`, { type: 'application/zip' })
}
