import { expect } from '@playwright/test'
import { SMOLLM_135M } from '#models/catalogue/pinned.ts'
import { SELF_CHECK } from '#models/ladder/self-check.ts'
import { PROJECTIONS, projectionName } from '#shared/adapter.ts'
import { checkpointOf } from '#test/support/built-model.ts'
import { divergences, engineLogits } from '#test/support/quantisation.ts'
import { llamaLogits, weightsOf } from '#test/unit/support/plain-forward.ts'
import { randomUpdate, TINY, tinyCheckpoint } from '#test/unit/support/tiny-llama.ts'
import { relativeError, test } from './fixture.ts'

const CONFIG = { ...TINY, num_attention_heads: 2, num_key_value_heads: 1, vocab_size: 96 }
const TOKENS = Array.from({ length: 71 }, (_, at) => (at * 37) % CONFIG.vocab_size)
const bytes = new Uint8Array(await new Blob([tinyCheckpoint(CONFIG)]).arrayBuffer())
const weightOf = weightsOf(Buffer.from(bytes))

/** The logits after each prompt in turn, from one decoder. */
function logitsAfter(worker, prompts, threads = 1) {
  return worker.evaluate(
    async ({ config, bytes, prompts, threads }) => {
      const { network, createDecoder } = globalThis.engine
      const decoder = createDecoder(await network(config, new Blob([bytes]), 90, threads))
      const all = []
      for (const { tokens, adapter } of prompts) {
        decoder.adapt(adapter)
        all.push(await decoder.nextLogits(tokens, new AbortController().signal))
      }
      return all
    },
    { config: CONFIG, bytes, prompts, threads },
  )
}

test('the logits are the same to the bit however a prompt is cut up, cropped or shared among threads', async ({
  worker,
}) => {
  const [whole] = await logitsAfter(worker, [{ tokens: TOKENS }])
  const byDetours = [[...TOKENS.slice(0, 9), ...TOKENS], TOKENS.slice(0, 14), TOKENS.slice(0, -1), TOKENS]
  const pieced = await logitsAfter(
    worker,
    byDetours.map((tokens) => ({ tokens })),
    4,
  )
  expect(pieced.at(-1)).toEqual(whole)
  expect(relativeError(whole, llamaLogits(weightOf, CONFIG, TOKENS))).toBeLessThan(0.1)
})

test('an adapter acts as if it were added to the weights, and leaves nothing behind', async ({ worker }) => {
  const updates = [
    ...PROJECTIONS.map((projection, at) => randomUpdate(at % 2, projection, 3, at)),
    randomUpdate(0, 'down_proj', 1, 20),
  ]
  function adapted(name) {
    const weights = weightOf(name)
    for (const { layer, projection, rank, a, b } of updates) {
      if (name !== `${projectionName(layer, projection)}.weight`) continue
      const inputs = a.length / rank
      for (const at of weights.keys()) {
        for (let index = 0; index < rank; index++) {
          weights[at] += b[Math.floor(at / inputs) * rank + index] * a[index * inputs + (at % inputs)]
        }
      }
    }
    return weights
  }
  const [before, during, after] = await logitsAfter(
    worker,
    [undefined, { id: 'all', updates }, undefined].map((adapter) => ({ tokens: TOKENS, adapter })),
  )
  const expected = llamaLogits(adapted, CONFIG, TOKENS)
  expect(relativeError(during, expected)).toBeLessThan(0.1)
  expect(relativeError(before, expected)).toBeGreaterThan(0.3)
  expect(after).toEqual(before)
})

test('SmolLM2-135M stays within KL 0.02 of f32', async ({ worker }) => {
  const all = await divergences(
    await checkpointOf(SMOLLM_135M),
    SELF_CHECK[0].content,
    engineLogits(worker, SMOLLM_135M),
  )
  expect(all.length).toBeGreaterThan(64)
  expect(all.reduce((sum, value) => sum + value) / all.length).toBeLessThan(0.02)
})
