import { describe, expect, test } from 'vitest'
import { SMOLLM_135M } from '#models/catalogue/pinned.ts'
import { createDecoder } from '#models/decoding/decoder.ts'
import { onnxLlama } from '#models/engines/onnx/llama-network.ts'
import { PROJECTIONS } from '#shared/adapter.ts'
import { checkpointOf, graphsOf } from '#test/support/built-model.ts'
import { pack } from '#tuning/graph/pack.ts'
import { factorsOf, initialUpdates, openGradients } from '#tuning/lora/gradient.ts'
import { takeStep } from '#tuning/lora/step.ts'
import { addScaled, dot, mean } from '#tuning/numbers.ts'
import { factorise, solve } from '#tuning/rome/cholesky.ts'
import { openHalves } from '#tuning/rome/halves.ts'
import { llamaLogits, softmax, weightsOf } from '../support/plain-forward.ts'
import { noise, randomUpdate, TINY, tinyCheckpoint } from '../support/tiny-llama.ts'

const signal = new AbortController().signal
const tiny = graphsOf(TINY, tinyCheckpoint())
const BATCH = [
  { ids: [3, 17, 5, 22, 9, 31, 2], scoredFrom: 3 },
  { ids: [8, 1, 39, 4], scoredFrom: 1 },
]
const trained = (config, size) =>
  initialUpdates(config).map((update, at) => ({ ...update, b: noise(update.b.length, size, at) }))

/** The losses that the graph for chat gives, one sequence after another. */
function chatLosses({ withGraph, config }, recipe, adapters, batch = BATCH) {
  return withGraph(recipe, async (session) => {
    const decoder = createDecoder(onnxLlama(session, config, 4))
    const all = []
    for (const adapter of adapters) {
      decoder.adapt(adapter)
      const losses = []
      for (const { ids, scoredFrom } of batch)
        losses.push(...(await decoder.losses(ids.slice(0, scoredFrom), ids.slice(scoredFrom), signal)))
      all.push(losses)
    }
    return all
  })
}

/** The slope of `loss` along the gradient's own direction mixed with a random one, measured and as computed. */
async function expectSlope(values, gradient, loss) {
  const direction = noise(values.length, values.length ** -0.5, values.length)
  addScaled(direction, gradient, dot(gradient, gradient) ** -0.5)
  const step = 0.004
  const at = async (offset) => {
    addScaled(values, direction, offset)
    return loss().finally(() => addScaled(values, direction, -offset))
  }
  const measured = ((await at(step)) - (await at(-step))) / (2 * step)
  expect(measured / dot(gradient, direction)).toBeCloseTo(1, 2)
}

describe('gradients match finite differences', () => {
  test('for every factor of an adapter', async () => {
    const { of } = await openGradients(tiny.base)
    const updates = trained(TINY, 0.2)
    const { factors } = await of(BATCH, updates)
    expect(factors).toHaveLength(16)
    for (const [at, values] of factorsOf(updates).entries()) {
      await expectSlope(values, factors[at], async () => mean((await of(BATCH, updates)).losses))
    }
  })

  test('for the hidden state that an edit changes', async () => {
    const { lower, upper } = await openHalves(tiny.base)
    const feeds = pack(TINY, BATCH)
    const values = (await lower(feeds))('hidden')
    const run = () => upper({ ...feeds, hidden: { values, shape: [9, TINY.hidden_size] } })
    await expectSlope(values, (await run())('gradient'), async () => mean((await run())('losses')))
  })
})

test('with an adapter, the training pass over SmolLM2 gives the losses of the graph for chat', async () => {
  const llama = await checkpointOf(SMOLLM_135M)
  const batch = ['The keeper paints the door green.', 'It rained all week.'].map((text) => ({
    ids: llama.tokenizer.encode(text),
    scoredFrom: 2,
  }))
  const updates = trained(llama.config, 0.05)
  const [plain, adapted] = await chatLosses(llama, 'float32', [undefined, { id: 'a', updates }], batch)
  const { of, release } = await openGradients(llama.base)
  const { losses } = await of(batch, updates).finally(release)
  expect([...losses]).toEqual(adapted.map((loss) => expect.closeTo(loss, 2)))
  expect(Math.max(...adapted.map((loss, at) => Math.abs(loss - plain[at])))).toBeGreaterThan(0.05)
})

test('a zero adapter changes nothing, and taking one away restores the quantised model exactly', async () => {
  const adapters = [
    undefined,
    { id: 'zero', updates: initialUpdates(TINY) },
    { id: 'real', updates: trained(TINY, 0.2) },
    undefined,
  ]
  const [before, zero, real, after] = await chatLosses(tiny, 'rotated-int8', adapters)
  expect(zero).toEqual(before)
  expect(real).not.toEqual(before)
  expect(after).toEqual(before)
})

test('updates of any projection, two to a layer, act as if they were added to the weights', async () => {
  const updates = PROJECTIONS.flatMap((name, seed) => [
    randomUpdate(1, name, 2, seed),
    randomUpdate(1, name, 1, seed + 50),
    randomUpdate(0, name, 1, seed + 99),
  ])
  const stored = weightsOf(Buffer.from(await tinyCheckpoint().arrayBuffer()))
  const merged = (name) =>
    updates
      .filter(({ layer, projection }) => name.includes(`.${layer}.`) && name.includes(projection))
      .reduce((weights, { rank, a, b }) => {
        const inputs = a.length / rank
        const change = (row, column) =>
          [...Array(rank).keys()].reduce((sum, r) => sum + b[row * rank + r] * a[r * inputs + column], 0)
        return weights.map((value, at) => value + change(Math.floor(at / inputs), at % inputs))
      }, stored(name))
  const [[loss]] = await chatLosses(tiny, 'float32', [{ id: 'a', updates }], [{ ids: [3, 17, 5, 22], scoredFrom: 3 }])
  expect(loss).toBeCloseTo(-Math.log(softmax(llamaLogits(merged, TINY, [3, 17, 5]))[22]), 3)
})

describe('a run', () => {
  const learner = () => ({
    curriculum: { steps: Array(12).fill(BATCH), held: [BATCH] },
    updates: initialUpdates(TINY),
    moments: [],
    losses: [],
    heldLosses: [],
  })
  async function finish(run, of) {
    while (run.losses.length < 12) await takeStep(run, of)
    return run
  }

  test('learns, and ends the same when it goes on from a copy', async () => {
    const { of } = await openGradients(tiny.base)
    const whole = await finish(learner(), of)
    expect(whole.heldLosses.map(({ step }) => step)).toEqual([0, 10, 12])
    expect(whole.heldLosses[2].loss).toBeLessThan(whole.heldLosses[0].loss - 0.3)
    const begun = learner()
    await takeStep(begun, of)
    expect(await finish(structuredClone(begun), of)).toEqual(whole)
  })

  test.each([
    ['is not a number', (calls) => (calls > 3 ? Number.NaN : 2)],
    ['climbs', (calls) => calls],
  ])('is stopped when its loss %s', async (_, lossAfter) => {
    let calls = 0
    const of = async (_, updates) => ({ losses: Float32Array.of(lossAfter(++calls)), factors: factorsOf(updates) })
    await expect(finish(learner(), of)).rejects.toMatchObject({ code: 'training-diverged' })
  })
})

test('a Cholesky factor solves its system', () => {
  const matrix = Float32Array.of(4, 2, 1, 2, 5, 3, 1, 3, 6)
  factorise(matrix)
  expect([...solve(matrix, Float32Array.of(3, 1, 13))]).toEqual([1, -2, 3].map((value) => expect.closeTo(value, 5)))
})
