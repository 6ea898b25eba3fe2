import fc from 'fast-check'
import { expect, test } from 'vitest'
import { chunk } from '#documents/chunking/chunk.ts'
import { deferred, testAssistant } from '../support/assistant.ts'
import { wordEmbedder } from '../support/word-embedder.ts'

test('chunking loses no text, and keeps to its size', () => {
  const text = fc
    .array(fc.constantFrom('word', 'End.', 'Why?', 'list:', '日本語。', '😀', 'x'.repeat(250), '\n'), {
      minLength: 1,
      maxLength: 120,
      size: 'max',
    })
    .map((parts) => parts.join(' '))
  const block = fc.record({ kind: fc.constantFrom('paragraph', 'list-item', 'row', 'code'), text, page: fc.nat(2) })
  const bare = (parts) =>
    parts
      .map((part) => part.text)
      .join('')
      .replace(/\s/g, '')
  fc.assert(
    fc.property(fc.array(block, { maxLength: 8 }), fc.integer({ min: 200, max: 1500 }), (blocks, size) => {
      const passages = chunk('d', blocks, { size, overlap: 0 })
      expect(bare(passages)).toBe(bare(blocks))
      for (const passage of passages) expect(passage.text.length <= size && passage.text.isWellFormed()).toBe(true)
    }),
    { seed: 1, numRuns: 60 },
  )
})

test.each([
  ['東京の会議は火曜日です。', '会議'],
  ['我们的退款政策是三十天。', '退款'],
  ['การประชุมจะจัดขึ้นในวันอังคาร', 'ประชุม'],
  ['The CAFÉ opens late.', 'cafe'],
  ['Order part XC-23 now.', 'xc23'],
])('keywords alone find “%s”', async (text, query) => {
  const { add, alcove } = testAssistant({ embedder: async () => undefined })
  await add('other.txt', 'Order part XC-24 later.')
  await add('wanted.txt', text)
  expect((await alcove.documents.search(query))[0]).toMatchObject({ documentName: 'wanted.txt', text })
})

test('a quote keeps its lead-in, its list and the exception, and a row its number', async () => {
  const { add, say } = testAssistant()
  await add('rules.md', 'Visitors may bring:\n\n- umbrellas\n- cameras\n\nHowever, tripods need a permit.')
  await add('stock.csv', 'Item,Shelf\nNails,4\nScrews,9')
  expect((await say('May visitors bring cameras?')).citations[0].quote).toBe(
    'Visitors may bring:\numbrellas\ncameras\nHowever, tripods need a permit.',
  )
  expect((await say('Screws shelf?')).citations[0]).toMatchObject({ row: 3, quote: 'Item: Screws; Shelf: 9' })
})

test('the same content is one document, a new version may replace the old, and a removed one leaves nothing', async () => {
  const { add, alcove, call, host } = testAssistant()
  const old = await add('terms.txt', 'Notice is 30 days.')
  expect((await add('copy.txt', 'Notice is 30 days.')).id).toBe(old.id)
  const { id } = await add('terms.txt', 'Notice is 60 days.')
  await call('documents.settleVersion', { id, replace: true })
  expect(await alcove.documents.search('notice')).toMatchObject([{ text: 'Notice is 60 days.' }])
  await alcove.documents.remove(id)
  const { db } = await host.workspace()
  expect(
    await Promise.all(
      [db.documents, db.files, db.contents, db.passages, db.keywordBlocks, db.vectorBlocks].map((table) =>
        table.count(),
      ),
    ),
  ).toEqual([0, 0, 0, 0, 0, 0])
})

test('the old index serves while a new embedder’s is made, and a new passage size cuts again', async () => {
  const [old, slow, started, allowed] = [wordEmbedder('old'), wordEmbedder('new'), deferred(), deferred()]
  const fresh = { ...slow, embed: (texts) => allowed.promise.then(() => slow.embed(texts), started.resolve()) }
  let chosen = old
  const { add, alcove, call } = testAssistant({ embedder: async (id = chosen.id) => (id === 'old' ? old : fresh) })
  await add('long.txt', 'The pump needs oil every spring. '.repeat(30))
  chosen = fresh
  const switching = call('documents.resume')
  await started.promise
  expect(await alcove.documents.search('pump')).toHaveLength(1)
  expect(old.embedded.at(-1)).toBe('pump')
  allowed.resolve()
  await switching
  await call('documents.setChunking', { size: 400 })
  await call('documents.resume')
  expect(await alcove.documents.search('oil')).toHaveLength(3)
  expect(slow.embedded.at(-1)).toBe('oil')
})
