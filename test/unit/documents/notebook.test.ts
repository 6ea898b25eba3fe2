import { expect, test } from 'vitest'
import { inProject } from '#shared/scope.ts'
import { testAssistant } from '../support/assistant.ts'

async function withSavedAnswer() {
  const assistant = testAssistant()
  const source = await assistant.add('ferry.txt', 'The ferry leaves at 7:40.')
  const { text: markdown, citations } = await assistant.say('When does the ferry leave?')
  return { ...assistant, source, note: await assistant.alcove.notebook.add({ title: 'Trip', markdown, citations }) }
}

test('a saved answer is edited, keeps its citations, and is found and labelled as the user’s own', async () => {
  const { alcove, say, note, source } = await withSavedAnswer()
  await alcove.notebook.edit(note.id, { markdown: `${note.markdown}\n\nBicycles need a **green** ticket [1].` })
  const answer = await say('Which ticket do bicycles need?')
  expect(answer).toMatchObject({ basis: 'documents', memories: [] })
  expect(answer.citations[0]).toMatchObject({ documentId: note.id, documentName: 'Trip', notebook: true })
  expect(answer.citations[0].quote).toContain('Bicycles need a green ticket.')
  expect((await alcove.documents.search('bicycles'))[0]).toMatchObject({ documentName: 'Trip', notebook: true })
  expect(await alcove.notebook.list()).toMatchObject([{ id: note.id, citations: [{ documentId: source.id }] }])
  expect(await alcove.memory.list()).toEqual([])
})

test('a note outlives its source and a restore, and exports with its sources', async () => {
  const { alcove, note, source } = await withSavedAnswer()
  await alcove.documents.remove(source.id)
  await alcove.backup.restore(await alcove.backup.export())
  expect(await alcove.notebook.export(note.id)).toBe(
    '# Trip\n\nThe ferry leaves at 7:40. [1]\n\n## Sources\n\n[1] ferry.txt\n\n> The ferry leaves at 7:40.\n',
  )
  expect(await alcove.documents.search('ferry')).toMatchObject([{ documentId: note.id }])
  await alcove.documents.remove(note.id)
  expect(await (await alcove.backup.export()).text()).not.toContain('Trip')
})

test('a note stays in its project, or in that of what it cites', async () => {
  const { call } = testAssistant()
  const [inside, outside] = [inProject((await call('projects.create', { name: 'Flat' })).id), inProject(undefined)]
  const { id: documentId } = await call('documents.add', { scope: inside, file: new File(['Rent: £900.'], 'a.txt') })
  await call('notebook.add', { scope: inside, markdown: 'Ask about the rent.' })
  const citations = [{ documentId, documentName: 'a.txt', quote: 'Rent: £900.' }]
  await call('notebook.add', { scope: outside, markdown: '> Rent: £900. [1]', citations })
  expect((await call('notebook.list', { scope: inside })).map(({ title }) => title).sort()).toEqual([
    'Ask about the rent.',
    'Rent: £900.',
  ])
  expect(await call('notebook.list', { scope: outside })).toEqual([])
  expect(await call('documents.search', { scope: outside, query: 'rent' })).toEqual([])
})

test('an edit over a stale version overwrites nothing, and two notes may be alike or empty', async () => {
  const { alcove, call } = testAssistant()
  const [{ id, version }] = [await alcove.notebook.add({ markdown: '' }), await alcove.notebook.add({ markdown: '' })]
  await call('notebook.edit', { id, version, markdown: 'From one tab.' })
  await expect(call('notebook.edit', { id, version, markdown: 'From another.' })).rejects.toMatchObject({
    code: 'conflict',
  })
  await expect(alcove.notebook.add({ markdown: 7 })).rejects.toMatchObject({ code: 'invalid-input' })
  expect((await alcove.notebook.list()).map(({ markdown }) => markdown).sort()).toEqual(['', 'From one tab.'])
})

test('a saved extract of a table does not change its sums', async () => {
  const { add, alcove, say } = testAssistant()
  await add('costs.csv', 'Item,Cost\nNails,4\nScrews,9\nGlue,2')
  await alcove.notebook.add({ title: 'Costs', markdown: '| Item | Cost |\n| --- | --- |\n| Nails | 4 |\n| Glue | 2 |' })
  expect((await say('What is the total cost?')).text).toContain('15')
})

test('a title follows the first words until the note is given one', async () => {
  const { alcove } = testAssistant()
  const { id } = await alcove.notebook.add({ markdown: '' })
  const titleAfter = async (change) => (await alcove.notebook.edit(id, change)).title
  expect(await titleAfter({ markdown: '# Meter readings\n\nGas: 4471' })).toBe('Meter readings')
  expect(await titleAfter({ title: 'Utilities' })).toBe('Utilities')
  expect(await titleAfter({ markdown: 'Gas: 4502' })).toBe('Utilities')
})
