import { expect } from '@playwright/test'
import { EMBEDDERS } from '#models/catalogue/catalogue.ts'
import { RERANKER } from '#models/catalogue/pinned.ts'
import { SELF_CHECK } from '#models/ladder/self-check.ts'
import { checkpointOf } from '#test/support/built-model.ts'
import { bothEncoders, searchOnEngine } from '#test/support/quantisation.ts'
import { nodeEmbedder } from '../../../scripts/lib/search-models.ts'
import { test } from './fixture.ts'

const TEXTS = [
  '',
  'Rent',
  'The door is green.',
  'Die Fähre legt um 7:40 ab.',
  SELF_CHECK[0].content.repeat(9),
  'whens the gp',
]

const search = async (...call) => (await searchOnEngine(...call))[0]

for (const model of EMBEDDERS) {
  test(`${model.name} gives vectors that can be compared with those stored by ONNX Runtime`, async ({ worker }) => {
    const vectors = await search(worker, model, 'embed', { texts: TEXTS })
    const stored = await nodeEmbedder(model).embed(TEXTS)
    const cosines = vectors.map((vector, at) =>
      vector.reduce((sum, value, index) => sum + value * stored[at][index], 0),
    )
    expect(Math.min(...cosines)).toBeGreaterThan(0.98)
    // Another engine would have given the very same.
    expect(vectors).not.toEqual(stored)
    // Now the packed weights come from the disk.
    expect(await search(worker, model, 'embed', { texts: TEXTS.toReversed() })).toEqual(vectors.toReversed())
  })
}

test('the reranker scores as its f32 graph does', async ({ worker }) => {
  const [query, texts] = ['What colour is the door?', [...TEXTS.slice(0, 4), SELF_CHECK[0].content]]
  const logits = await search(worker, RERANKER, 'score', { query, texts })
  const [exact] = await bothEncoders(await checkpointOf(RERANKER), (encoder, signal) =>
    encoder.score(query, texts, signal),
  )
  expect(Math.max(...exact)).toBeGreaterThan(3)
  for (const [at, logit] of logits.entries()) expect(Math.abs(logit - exact[at])).toBeLessThan(0.3)
})
