import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { SMOLLM_135M, SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { readUpdates, writeUpdates } from '#tuning/peft/weights.ts'
import { testAssistant } from '../support/assistant.ts'
import { randomUpdate, TINY } from '../support/tiny-llama.ts'

const UPDATES = [randomUpdate(0, 'q_proj', 4), randomUpdate(1, 'down_proj', 4)]
const CONFIG = { peft_type: 'LORA', base_model_name_or_path: SMOLLM_135M.id, r: 4, lora_alpha: 8, rank_pattern: {} }
const filesOf = (change = {}, weights = writeUpdates(UPDATES)) => [
  new File([JSON.stringify({ ...CONFIG, ...change })], 'adapter_config.json'),
  new File([weights], 'adapter_model.safetensors'),
]

async function withPersona() {
  const assistant = testAssistant({ architecture: async () => TINY })
  const { id: personaId } = await assistant.call('personas.create', { name: 'Cook' })
  const list = () => assistant.call('adapters.list', { personaId })
  return {
    ...assistant,
    personaId,
    list,
    importFiles: (files) => assistant.call('adapters.import', { personaId, files }),
  }
}

test('an import applies PEFT’s scale, and an export comes back the same', async () => {
  const { call, importFiles, list } = await withPersona()
  await importFiles(filesOf())
  const doubled = UPDATES.map((update) => ({ ...update, b: update.b.map((value) => 2 * value) }))
  const exported = await call('adapters.export', (await list())[0])
  const config = unzipSync(new Uint8Array(await exported.arrayBuffer()))['adapter_config.json']
  expect(JSON.parse(Buffer.from(config))).toMatchObject({
    r: 4,
    lora_alpha: 4,
    target_modules: ['q_proj', 'down_proj'],
  })
  await importFiles([exported])
  expect(await Promise.all((await list()).map(({ weights }) => readUpdates(weights)))).toEqual([doubled])
})

test.each([
  ['for another model', filesOf({ base_model_name_or_path: 'Qwen/Qwen3-1.7B' }), 'is for “Qwen/Qwen3-1.7B”'],
  ['of another size', filesOf({}, writeUpdates([randomUpdate(2, 'q_proj', 4)])), 'another size'],
  ['of another kind', filesOf({ use_dora: true }), 'differs in: use_dora'],
  ['without its config', filesOf().slice(1), 'adapter_config.json is missing'],
  ['cut short', filesOf({}, writeUpdates(UPDATES).slice(0, -9)), 'damaged'],
  ['with no numbers', filesOf({}, writeUpdates([{ ...UPDATES[0], b: UPDATES[0].b.map(() => Number.NaN) }])), 'damaged'],
])('an adapter %s is refused, and the voice stays', async (_, files, message) => {
  const { importFiles, list } = await withPersona()
  await importFiles(filesOf())
  const [{ id }] = await list()
  await expect(importFiles(files)).rejects.toThrow(message)
  expect(await list()).toMatchObject([{ id }])
})

test('a persona’s adapters are all for one model, and go when it does', async () => {
  const { host, call, personaId, importFiles, list } = await withPersona()
  const fact = { subject: 'Cook', start: 'Cook likes', ending: 'soup' }
  await (await host.workspace()).tuning.adapters.add({ personaId, modelId: SMOLLM_360M.id, fact }, UPDATES)
  await expect(importFiles(filesOf())).rejects.toThrow('tuned on SmolLM2 360M')
  await call('personas.remove', { id: personaId })
  expect(await list()).toEqual([])
})
