import { expect, test } from 'vitest'
import { createDecoder } from '#models/decoding/decoder.ts'

const { signal } = new AbortController()

/** A network that expects the sum of what it holds, modulo 10, and notes each piece that it is given. */
function summing(afterPiece = () => {}) {
  const pieces = []
  let held = []
  const expecting = (tokens) => {
    const sum = tokens.reduce((total, token) => total + token) % 10
    return Float32Array.from({ length: 10 }, (_, token) => Math.log(token === sum ? 0.91 : 0.01))
  }
  const decoder = createDecoder({
    pieceTokens: 3,
    adapt: () => {},
    async read(piece, position, wanted) {
      expect(position).toBeLessThanOrEqual(held.length)
      held = [...held.slice(0, position), ...piece]
      pieces.push(piece.join(''))
      afterPiece()
      return Array.from({ length: wanted }, (_, row) => expecting(held.slice(0, held.length - wanted + row + 1)))
    },
  })
  const next = async (tokens) => (await decoder.nextLogits(tokens, signal)).findIndex((logit) => logit > -1)
  return { decoder, pieces, next }
}

test('reads only what differs from the last prompt', async () => {
  const { next, pieces } = summing()
  expect(await next([1, 2, 3, 4, 5])).toBe(5)
  expect(await next([1, 2, 3, 4, 5])).toBe(5)
  expect(await next([1, 2, 3, 4, 5, 6])).toBe(1)
  expect(await next([1, 2, 9, 4])).toBe(6)
  expect(await next([1, 2])).toBe(3)
  expect(pieces).toEqual(['123', '45', '6', '94', '2'])
})

test('scores an ending across pieces, and endings of one token from one reading', async () => {
  const { decoder, pieces } = summing()
  const chances = async (ending) =>
    (await decoder.losses([1, 2], ending, signal)).map((loss) => Math.exp(-loss).toFixed(2))
  expect([await chances([3]), await chances([4])]).toEqual([['0.91'], ['0.01']])
  expect(pieces).toEqual(['12'])
  expect(await chances([3, 6, 0, 2, 7])).toEqual(['0.91', '0.91', '0.01', '0.91', '0.01'])
  expect(await chances([3, 5])).toEqual(['0.91', '0.01'])
  expect(await chances([])).toEqual([])
})

test('a stop is heard after one piece, which is not read again', async () => {
  const stop = new AbortController()
  const { decoder, next, pieces } = summing(() => stop.abort())
  expect(await decoder.nextLogits([1, 2, 3, 4, 5], stop.signal)).toBeUndefined()
  expect(pieces).toEqual(['123'])
  expect(await next([1, 2, 3, 4, 5])).toBe(5)
  expect(pieces).toEqual(['123', '45'])
})

test('another adapter has everything read again, and the same one nothing', async () => {
  const { decoder, next, pieces } = summing()
  for (const id of ['warm', 'warm', 'curt']) {
    decoder.adapt({ id, updates: [] })
    await next([1, 2])
  }
  expect(pieces).toEqual(['12', '12'])
})
