import { expect, test } from 'vitest'
import { embedInLanes } from '#models/embedding-lanes.ts'
import { deferred } from '../support/assistant.ts'

const TEXTS = Array.from({ length: 9 }, (_, at) => 'x'.repeat(700 - 70 * at))
const lengthsOf = (texts) => texts.map((text) => Float32Array.of(text.length))

test('vectors keep the order of their texts, whichever lane finishes first', async () => {
  const othersDone = deferred()
  const slow = (texts) => othersDone.promise.then(() => lengthsOf(texts))
  const quick = async (texts) => {
    if (texts.includes(TEXTS[8])) othersDone.resolve()
    return lengthsOf(texts)
  }
  expect(await embedInLanes([slow, quick], TEXTS, {})).toEqual(lengthsOf(TEXTS))
})

test('no further piece starts while a question is being answered', async () => {
  const [asked, answered] = [deferred(), deferred()]
  const begun = []
  const lane = async (texts) => begun.push(...texts) && lengthsOf(texts)
  const beforePiece = async () => begun.length > 0 && (asked.resolve() ?? answered.promise)
  const all = embedInLanes([lane], TEXTS, { beforePiece })
  await asked.promise
  expect(begun).toEqual([TEXTS[0]])
  answered.resolve()
  expect(await all).toHaveLength(9)
})
