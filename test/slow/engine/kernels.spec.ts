import { expect } from '@playwright/test'
import { attend, belowNormal, normalise, project, rotate } from '#test/unit/support/plain-forward.ts'
import { noise } from '#test/unit/support/tiny-llama.ts'
import { relativeError, test } from './fixture.ts'

const FLOAT_ERROR = 1e-5
const rowsOf = (values, width) =>
  Array.from({ length: values.length / width }, (_, row) =>
    Float64Array.from(values.subarray(row * width, (row + 1) * width)),
  )
const flat = (rows) => rows.flatMap((row) => [...row])

/** The product by each of the three kernels. */
function products(worker, weights, rows, inputs) {
  return worker.evaluate(
    ({ weights, rows, inputs }) => {
      const { heap, kernels, run, put, get } = globalThis.engine
      const [outputs, tokens] = [weights.length / inputs, rows.length / inputs]
      const [source, matrix] = [put(weights), heap.allocate(kernels.matrixBytes(inputs, outputs))]
      for (let channel = 0; channel < outputs; channel++)
        kernels.packRow(source + channel * inputs * 4, inputs, matrix, channel)
      const tiles = heap.allocate(kernels.quantisedBytes(inputs, tokens))
      run('quantise', tokens, put(rows), inputs, tiles)
      const [wide, narrow, one] = [0, 1, 2].map(() => heap.allocate((tokens + 3) * outputs * 4))
      run('multiplyWide', kernels.matrixBands(outputs), matrix, inputs, outputs, tiles, tokens, wide)
      run('multiplyNarrow', kernels.matrixBands(outputs), matrix, inputs, outputs, tiles, tokens, narrow)
      run('multiplyOne', kernels.matrixBands(outputs), matrix, inputs, tiles, one)
      return { wide: get(wide, tokens * outputs), narrow: get(narrow, tokens * outputs), one: get(one, outputs) }
    },
    { weights, rows, inputs },
  )
}

async function expectProduct(worker, weights, rows, inputs) {
  const { wide, narrow, one } = await products(worker, weights, rows, inputs)
  expect(relativeError(wide, flat(project(rowsOf(rows, inputs), weights)))).toBeLessThan(0.03)
  expect(narrow).toEqual(wide)
  expect(one).toEqual(wide.slice(0, one.length))
}

for (const [inputs, outputs, tokens] of [
  [64, 32, 1],
  [192, 96, 3],
  [576, 160, 7],
  [8192, 32, 5],
  [320, 224, 64],
]) {
  test(`a product of ${inputs} inputs, ${outputs} outputs and ${tokens} tokens`, ({ worker }) =>
    expectProduct(worker, noise(inputs * outputs, 0.3, 1), noise(inputs * tokens, 5, 2), inputs))
}

test('a product whose every term is at its peak does not overflow', ({ worker }) => {
  // The rotation turns one value into 64 of equal size, and it does so alike for weights and activations.
  const spikes = (rows, size) =>
    Float32Array.from({ length: rows * 128 }, (_, at) =>
      at % 64 === Math.floor(at / 256) ? size * (-1) ** Math.floor(at / 128) : 0,
    )
  return expectProduct(worker, spikes(32, 2), spikes(6, 30_000), 128)
})

test('small values beside a huge one come back in the product of what was rounded away', async ({ worker }) => {
  const [inputs, outputs] = [192, 64]
  const row = Float32Array.from(noise(inputs, 1, 2), (value, at) => (at === 0 ? 20_000 : value))
  // The huge value's block has no weights, so only the rounding of the activations matters.
  const weights = Float32Array.from(noise(inputs * outputs, 0.3, 1), (value, at) => (at % inputs < 64 ? 0 : value))
  const [first, rest] = await worker.evaluate(
    ({ weights, row, inputs, outputs }) => {
      const { heap, kernels, run, put, get } = globalThis.engine
      const [source, matrix] = [put(weights), heap.allocate(kernels.matrixBytes(inputs, outputs))]
      for (let channel = 0; channel < outputs; channel++)
        kernels.packRow(source + channel * inputs * 4, inputs, matrix, channel)
      const [tile, out] = [heap.allocate(kernels.quantisedBytes(inputs, 1)), heap.allocate(outputs * 4)]
      return ['quantise', 'quantiseRest'].map((kernel) => {
        run(kernel, 1, put(row), inputs, tile)
        run('multiplyOne', kernels.matrixBands(outputs), matrix, inputs, tile, out)
        return get(out, outputs)
      })
    },
    { weights, row, inputs, outputs },
  )
  const expected = flat(project(rowsOf(row, inputs), weights))
  expect(relativeError(first, expected)).toBeGreaterThan(0.5)
  const both = first.map((value, at) => value + rest[at])
  expect(relativeError(both, expected)).toBeLessThan(0.1)
})

test('rows of zeros give zeros', async ({ worker }) => {
  const { narrow } = await products(worker, new Float32Array(64 * 32), new Float32Array(64 * 2), 64)
  expect(narrow).toEqual(new Float32Array(64))
})

for (const [heads, sharedHeads, headSize, pieces, sharpness] of [
  [1, 1, 32, [1, 1, 1], 1],
  [6, 2, 64, [31, 2, 7], 3],
  [3, 3, 96, [5, 64, 1], 12],
  [2, 1, 64, [600, 3], 0],
]) {
  test(`attention by ${heads} heads of ${headSize} over pieces of ${pieces}, in a cache full of rubbish`, async ({
    worker,
  }) => {
    const width = (heads + 2 * sharedHeads) * headSize
    const [keysAt, valuesAt] = [heads * headSize, (heads + sharedHeads) * headSize]
    const values = noise(pieces.reduce((sum, piece) => sum + piece) * width, 2, 3).map((value, at) =>
      at % width < keysAt ? value * sharpness : value,
    )
    const actual = await worker.evaluate(
      ({ values, width, pieces, shape: [heads, sharedHeads, headSize] }) => {
        const { heap, kernels, run, put, get } = globalThis.engine
        const bytes = kernels.cacheBytes(sharedHeads, headSize, 608)
        const cache = [put(new Float32Array(bytes / 4).fill(Number.NaN)), 608, heads, sharedHeads, headSize]
        let position = 0
        return pieces.flatMap((tokens) => {
          const [rows, out] = [put(values.subarray(position * width)), heap.allocate(tokens * width * 4)]
          run('remember', sharedHeads, rows, tokens, position, ...cache)
          run('attend', heads * tokens, rows, tokens, position + 1, 1, ...cache, out)
          position += tokens
          return get(out, tokens * heads * headSize)
        })
      },
      { values, width, pieces, shape: [heads, sharedHeads, headSize] },
    )
    const part = (from, to) => rowsOf(values, width).map((row) => row.subarray(from, to))
    const expected = attend(part(0, keysAt), part(keysAt, valuesAt), part(valuesAt), headSize, true)
    expect(relativeError(flat(actual), flat(expected))).toBeLessThan(0.002)
  })
}

test('the norm, the gate and the sum of rows', async ({ worker }) => {
  const [values, gains] = [noise(5 * 96, 100, 4).map((value, at) => value / 10 ** (at % 3)), noise(96, 2, 5)]
  const actual = await worker.evaluate(
    ({ values, gains }) => {
      const { run, put, get } = globalThis.engine
      const [rows, normalised, gated, doubled] = [0, 1, 2, 3].map(() => put(values))
      run('normalise', 5, rows, 96, put(gains), 0.5, normalised)
      run('gate', 5, rows, 48, gated)
      run('add', 5, rows, 96, doubled)
      return { normalised: get(normalised, 5 * 96), gated: get(gated, 5 * 48), doubled: get(doubled, 5 * 96) }
    },
    { values, gains },
  )
  const gated = rowsOf(values, 96).map((row) =>
    row.slice(0, 48).map((gate, at) => (gate / (1 + Math.exp(-gate))) * row[48 + at]),
  )
  expect(relativeError(actual.normalised, flat(normalise(rowsOf(values, 96), gains, 0.5)))).toBeLessThan(FLOAT_ERROR)
  expect(relativeError(actual.gated, flat(gated))).toBeLessThan(FLOAT_ERROR)
  expect(actual.doubled).toEqual(values.map((value) => 2 * value))
})

test('the layer norm, GELU and a bias', async ({ worker }) => {
  const [values, gains] = [noise(5 * 48, 6, 4).map((value) => value + 1), noise(2 * 48, 2, 5)]
  const actual = await worker.evaluate(
    ({ values, gains }) => {
      const { run, put, get } = globalThis.engine
      const outputs = [0, 1, 2].map(() => put(values))
      run('standardise', 5, outputs[0], 48, put(gains), 0.5)
      run('gelu', 5, put(values), 48, outputs[1])
      run('addToEach', 5, put(gains), 48, outputs[2])
      return outputs.map((address) => get(address, values.length))
    },
    { values, gains },
  )
  const centred = rowsOf(values, 48).map((row) =>
    row.map((value) => value - row.reduce((sum, each) => sum + each) / 48),
  )
  const standard = flat(normalise(centred, gains, 0.5)).map((value, at) => value + gains[48 + (at % 48)])
  expect(relativeError(actual[0], standard)).toBeLessThan(FLOAT_ERROR)
  expect(
    relativeError(
      actual[1],
      values.map((value) => value * belowNormal(value)),
    ),
  ).toBeLessThan(1e-4)
  expect(actual[2]).toEqual(values.map((value, at) => value + gains[at % 48]))
})

test('the self-check passes these kernels, and fails ones that multiply wrongly', async ({ worker }) => {
  const verdicts = await worker.evaluate(() => {
    const { heap, kernels, run, multipliesRight } = globalThis.engine
    const skippingABand = (name, items, ...args) => run(name, name.startsWith('multiply') ? items - 1 : items, ...args)
    return [multipliesRight({ heap, kernels, run }), multipliesRight({ heap, kernels, run: skippingABand })]
  })
  expect(verdicts).toEqual([true, false])
})

test('rotary positions turn the first heads and leave the rest', async ({ worker }) => {
  const values = noise(3 * 96, 1, 6)
  const turns = Float32Array.from({ length: 3 * 32 }, (_, at) =>
    (at % 32 < 16 ? Math.cos : Math.sin)(Math.floor(at / 32) / 100 ** ((at % 16) / 16)),
  )
  const actual = await worker.evaluate(
    ({ values, turns }) => {
      const { run, put, get } = globalThis.engine
      const rows = put(values)
      run('turn', 3, rows, 96, 2, 32, put(turns))
      return get(rows, values.length)
    },
    { values, turns },
  )
  const rows = rowsOf(values, 96)
  const expected = rotate(rows, 32, 100).flatMap((row, at) => [...row.subarray(0, 64), ...rows[at].subarray(64)])
  expect(relativeError(actual, expected)).toBeLessThan(FLOAT_ERROR)
})

test('a low-rank update adds to its own channels alone', async ({ worker }) => {
  const [values, factors, before] = [noise(3 * 48, 1, 7), noise(5 * (48 + 12), 1, 8), noise(3 * 20, 1, 9)]
  const actual = await worker.evaluate(
    ({ values, factors, before }) => {
      const { run, put, get } = globalThis.engine
      const out = put(before)
      run('addLowRank', 3, put(factors), 5, put(values), 48, out + 4 * 4, 12, 20)
      return get(out, before.length)
    },
    { values, factors, before },
  )
  const ranks = rowsOf(factors, 60)
  const b = Array.from({ length: 20 * 5 }, (_, at) =>
    at >= 20 && at < 80 ? ranks[at % 5][44 + Math.floor(at / 5)] : 0,
  )
  const added = flat(project(project(rowsOf(values, 48), flat(ranks.map((row) => row.subarray(0, 48)))), b))
  expect(
    relativeError(
      actual,
      added.map((value, at) => value + before[at]),
    ),
  ).toBeLessThan(FLOAT_ERROR)
})

test('each item of each job is done once, and a job that fails says so and leaves the threads working', async ({
  worker,
}) => {
  const { sums, failure } = await worker.evaluate(() => {
    const { run, put, get } = globalThis.engine
    const [ones, out] = [put(new Float32Array(100 * 256).fill(1)), put(new Float32Array(100 * 256))]
    let failure
    try {
      run('add', 100, 2 ** 32 - 2 ** 20, 256, out)
    } catch (error) {
      failure = error.message
    }
    for (let job = 0; job < 20_000; job++) run('add', 1 + (job % 100), ones, 256, out)
    return { sums: get(out, 100 * 256), failure }
  })
  expect(failure).toContain('"add"')
  expect(sums).toEqual(sums.map((_, at) => 200 * (100 - Math.floor(at / 256))))
})
