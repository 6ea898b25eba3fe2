import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { isSample, SAMPLES } from '#shared/samples.ts'
import { filteredBy } from '#shared/scope.ts'
import { realAssistant } from '../support/real-assistant.ts'

const TENANCY = 'Sample tenancy notes.txt'
const sampleFile = (name) => readFileSync(`public/samples/${name.toLowerCase().replaceAll(' ', '-')}`)

test('the search gives what matches by meaning or to the letter, within its filters, or nothing', async () => {
  const { add, call, alcove } = realAssistant()
  const ferry = await add('ferry.txt', 'The ferry leaves the north pier at 7:40. Quote booking KX-4471 at the gate.')
  const soup = await add('soup.txt', 'Simmer the lentils with two onions for half an hour.')
  await add('公告.txt', '本公司第三季度净利润增长了百分之五。')
  const names = async (query, more = {}) =>
    (await call('documents.search', { query, onlyRelevant: true, ...more })).map(({ documentName }) => documentName)

  for (const query of ['when does the boat leave', 'kx-4471', 'piers', 'bookng'])
    expect(await names(query)).toEqual(['ferry.txt'])
  expect(await names('净利润')).toEqual(['公告.txt'])
  for (const query of ['mortgage rates', 'asdfgh', 'the', '房租', '?']) expect(await names(query)).toEqual([])

  const project = await call('projects.create', { name: 'Kitchen' })
  await call('documents.move', { id: soup.id, projectId: project.id })
  expect(await names('lentils', { scope: filteredBy(project.id) })).toEqual(['soup.txt'])
  expect(await names('ferry', { scope: filteredBy(project.id) })).toEqual([])
  expect(await names('lentils', { documentIds: [ferry.id] })).toEqual([])

  expect(await alcove.documents.search('mortgage rates')).toHaveLength(3)
  expect(await alcove.documents.search('mortgage rates', { onlyRelevant: true })).toEqual([])
})

test('the samples answer until the user has a file of their own, or chooses them', async () => {
  const { add, ask, newChat, alcove } = realAssistant()
  const cited = async (options) =>
    (await ask('When is the deposit returned?', options)).citations.map(({ documentName }) => documentName)
  const sample = await add(TENANCY, sampleFile(TENANCY))
  expect(await cited()).toContain(TENANCY)

  const own = await add('ferry.txt', 'The ferry leaves at 7:40.')
  expect(await cited()).not.toContain(TENANCY)
  expect(await cited({ chatId: await newChat({ documentIds: [sample.id] }) })).toContain(TENANCY)
  await alcove.documents.remove(own.id)
  expect(await cited()).toContain(TENANCY)
})

test('a sample is known by its content, also when renamed', async () => {
  for (const name of Object.keys(SAMPLES)) {
    const hash = Buffer.from(await crypto.subtle.digest('SHA-256', sampleFile(name))).toString('hex')
    expect([isSample({ name, hash }), isSample({ name: 'Mine', fileName: name, hash })]).toEqual([true, true])
    expect(isSample({ name, hash: 'another' })).toBe(false)
  }
})
