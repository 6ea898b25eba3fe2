import { z } from 'zod'
import { BUILT_CHAT_MODELS } from '#models/catalogue/catalogue.ts'
import { type LlamaConfig, projectionSize } from '#models/checkpoint/llama-config.ts'
import type { LowRankUpdate } from '#shared/adapter.ts'
import { AlcoveError, toAlcoveError } from '#shared/errors.ts'
import { isZip, zipEntries } from '#shared/zip.ts'
import { readUpdates } from './weights.ts'

export const CONFIG_FILE = 'adapter_config.json'
export const WEIGHTS_FILE = 'adapter_model.safetensors'

const LARGEST_FILE = 200 * 2 ** 20
const none = z.strictObject({}).nullish()
const configSchema = z.object({
  peft_type: z.literal('LORA'),
  base_model_name_or_path: z.string(),
  r: z.int().min(1).max(64),
  lora_alpha: z.number(),
  use_rslora: z.boolean().nullish(),
  use_dora: z.literal(false).nullish(),
  rank_pattern: none,
  alpha_pattern: none,
})

/** Takes PEFT's two files, loose or in a zip. */
export async function importAdapter(
  files: File[],
  configOf: (modelId: string) => Promise<LlamaConfig>,
): Promise<{ modelId: string; updates: LowRankUpdate[] }> {
  try {
    const {
      base_model_name_or_path: base,
      r,
      lora_alpha,
      use_rslora,
    } = await readConfig(await find(files, CONFIG_FILE))
    const model = BUILT_CHAT_MODELS.find(({ id }) => lastPart(id) === lastPart(base))
    if (!model) throw forAnotherModel(`“${base}”`)
    const updates = await readUpdates(await find(files, WEIGHTS_FILE), lora_alpha / (use_rslora ? Math.sqrt(r) : r))
    if (updates.length === 0 || !updates.every(({ a, b }) => a.every(Number.isFinite) && b.every(Number.isFinite))) {
      throw new RangeError('It has no weights, or some that are not numbers.')
    }
    const config = await configOf(model.id)
    if (!updates.every((update) => fits(update, config, r)))
      throw forAnotherModel(`a model of another size than ${model.name}`)
    return { modelId: model.id, updates }
  } catch (cause) {
    if (!['internal', 'damaged-file'].includes(toAlcoveError(cause).code)) throw cause
    throw new AlcoveError('damaged-file', 'The adapter is damaged or was cut short. Nothing was changed.', { cause })
  }
}

function lastPart(path: string): string | undefined {
  return path.split(/[\\/]/).findLast(Boolean)?.toLowerCase()
}

async function find(files: File[], name: string): Promise<Blob> {
  for (const file of files) {
    const entry = (await isZip(file)) ? (await zipEntries(file)).find(({ path }) => lastPart(path) === name) : undefined
    if (!entry && file.name !== name) continue
    if ((entry?.bytes ?? file.size) > LARGEST_FILE) throw new AlcoveError('file-too-large', `${name} is over 200 MB.`)
    return entry ? new Response(entry.stream()).blob() : file
  }
  throw new AlcoveError(
    'unsupported-file',
    `${name} is missing. Choose ${CONFIG_FILE} and ${WEIGHTS_FILE} together, or a zip of them.`,
  )
}

async function readConfig(file: Blob): Promise<z.infer<typeof configSchema>> {
  const { data, error } = configSchema.safeParse(JSON.parse(await file.text()))
  if (data) return data
  const fields = error.issues.map(({ path }) => path.join('.')).join(', ')
  throw new AlcoveError(
    'unsupported-file',
    `Alcove reads plain LoRA adapters of rank 64 or less, and this one differs in: ${fields}.`,
  )
}

function fits({ layer, projection, rank, a, b }: LowRankUpdate, config: LlamaConfig, wantedRank: number): boolean {
  const { inputs, outputs } = projectionSize(config, projection)
  return (
    layer < config.num_hidden_layers && rank === wantedRank && a.length === rank * inputs && b.length === outputs * rank
  )
}

function forAnotherModel(which: string): AlcoveError {
  const known = BUILT_CHAT_MODELS.map(({ id }) => id).join(' and ')
  return new AlcoveError(
    'unsupported-file',
    `This adapter is for ${which}. Alcove takes adapters for ${known}. Nothing was changed.`,
  )
}
