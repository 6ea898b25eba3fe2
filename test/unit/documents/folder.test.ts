import fc from 'fast-check'
import { expect, test } from 'vitest'
import { listFolder } from '#documents/folder/listing.ts'
import { inProject } from '#shared/scope.ts'
import { testAssistant } from '../support/assistant.ts'

const ESSAY =
  'Otters hold hands while they sleep, so that the current does not part them. They eat urchins and crabs, and keep a favourite stone in a fold of skin.'

/** A folder on a disk, which counts how often a file's bytes are read. */
function disk(name, contents = {}) {
  const files = new Map()
  let clock = 0
  const folder = {
    reads: [],
    write: (path, text) => files.set(path, { text, lastModified: ++clock }),
    rename: (from, to) => files.set(to, files.get(from)).delete(from),
    delete: (path) => files.delete(path),
    texts: () => Array.from(files.values(), ({ text }) => text),
    has: (path) => files.has(path),
    pick: () =>
      Array.from(files, ([path, { text, lastModified }]) => {
        const file = new File([text], path.split('/').at(-1), { lastModified })
        const arrayBuffer = () => folder.reads.push(path) && Blob.prototype.arrayBuffer.call(file)
        return Object.assign(file, { webkitRelativePath: `${name}/${path}`, arrayBuffer })
      }),
  }
  for (const [path, text] of Object.entries(contents)) folder.write(path, text)
  return folder
}

async function following(contents) {
  const assistant = testAssistant()
  const folder = disk('Notes', contents)
  const again = () => assistant.alcove.folders.add(folder.pick())
  const { id } = await again()
  const ids = async () =>
    Object.fromEntries((await assistant.alcove.documents.list()).map((one) => [one.folder?.path ?? one.name, one.id]))
  folder.reads.length = 0
  return { ...assistant, folder, again, id, ids, first: await ids() }
}

const NONE = { added: 0, changed: 0, renamed: 0, removed: 0, failed: 0 }

test('new, changed, renamed and deleted files are followed, and only they are read', async () => {
  const { alcove, call, say, folder, again, ids, first } = await following({
    'ferry.txt': 'The ferry leaves at 7:40.',
    'old/rent.txt': 'The rent is £900.',
    'gone.txt': 'The gate code is 4471.',
    'same.txt': 'Bins go out on Tuesday.',
    '.git/config': 'hidden',
    '~$lease.docx': 'a lock',
  })
  const chat = await call('chats.create', { documentIds: [first['ferry.txt']] })
  folder.write('ferry.txt', 'The ferry leaves at 8:15.')
  folder.rename('old/rent.txt', 'flat/lease.txt')
  folder.delete('gone.txt')
  folder.write('new.txt', 'The boiler was serviced in May.')
  expect(await again()).toMatchObject({ added: 1, changed: 1, renamed: 1, removed: 1, failed: 0 })
  expect(folder.reads.sort()).toEqual(['ferry.txt', 'flat/lease.txt', 'new.txt'])
  expect(await ids()).toEqual({
    'ferry.txt': first['ferry.txt'],
    'flat/lease.txt': first['old/rent.txt'],
    'same.txt': first['same.txt'],
    'new.txt': expect.any(String),
  })
  expect((await alcove.documents.search('rent'))[0].documentName).toBe('lease.txt')
  expect((await say('When does the ferry leave?', { chat })).text).toContain('8:15')
  expect(await again()).toMatchObject(NONE)
  expect(folder.reads).toHaveLength(3)
  expect(await alcove.folders.list()).toMatchObject([{ name: 'Notes', watched: false, documentCount: 4 }])
})

test('a file that was renamed and edited is the same document, and an unlike one is not', async () => {
  const { folder, again, ids, first } = await following({
    'draft.txt': ESSAY,
    'a.txt': 'Apples.',
    'keep.txt': 'Kept.',
    'also.txt': 'Also.',
  })
  folder.delete('draft.txt')
  folder.write('final.txt', `${ESSAY} The end.`)
  folder.delete('a.txt')
  folder.write('b.txt', 'Bananas.')
  expect(await again()).toMatchObject({ added: 1, renamed: 1, removed: 1 })
  expect((await ids())['final.txt']).toBe(first['draft.txt'])
  expect((await ids())['b.txt']).not.toBe(first['a.txt'])
})

test('a file keeps its document when its old version is saved beside it', async () => {
  const { folder, again, ids, first } = await following({ 'plan.txt': 'Leave on Monday.' })
  folder.rename('plan.txt', 'plan-old.txt')
  folder.write('plan.txt', 'Leave on Friday.')
  await again()
  expect(await ids()).toEqual({ 'plan.txt': first['plan.txt'], 'plan-old.txt': expect.any(String) })
})

test('a file that cannot be read is listed with its folder, and keeps its last version', async () => {
  const { alcove, call, folder, again } = await following({ 'ferry.txt': 'The ferry leaves at 7:40.' })
  folder.write('ferry.txt', '')
  expect(await again()).toMatchObject({ ...NONE, failed: 1 })
  expect(await alcove.folders.list()).toMatchObject([
    { unread: [{ path: 'ferry.txt', error: { code: 'empty-file' } }] },
  ])
  expect(await alcove.documents.search('ferry')).toHaveLength(1)
  expect((await call('documents.activity')).arrivals).toEqual([])
})

test('a folder that looks empty, or another of the same name, deletes nothing', async () => {
  const { alcove, call, ids, first } = await following({ 'ferry.txt': 'The ferry leaves at 7:40.' })
  const picked = { name: 'Notes', files: [] }
  await expect(call('folders.add', { scope: inProject(undefined), picked })).rejects.toMatchObject({
    code: 'not-found',
  })
  await alcove.folders.add(disk('Notes', { 'other.txt': 'Something else altogether.' }).pick())
  expect(await ids()).toMatchObject(first)
  expect(await alcove.folders.list()).toHaveLength(2)
  await expect(alcove.folders.add([new File(['x'], 'loose.txt')])).rejects.toMatchObject({ code: 'invalid-input' })
})

test('a small folder of the same name does not take the place of a large one with which it shares a file name', async () => {
  const { alcove } = await following({ 'readme.txt': 'Home.', 'ferry.txt': 'At 7:40.', 'bins.txt': 'On Tuesday.' })
  const other = disk('Notes', { 'readme.txt': 'Notes from work.' })
  expect(await alcove.folders.add(other.pick())).toMatchObject({ ...NONE, added: 1 })
  expect(await alcove.documents.list()).toHaveLength(4)
})

test('a file or an inner folder that cannot be opened is not taken for deleted', async () => {
  const refuse = () => Promise.reject(new DOMException('In use', 'NotReadableError'))
  const handle = (name, entries) => ({ kind: 'directory', name, values: entries })
  const listing = await listFolder(
    handle('Notes', () => [
      { kind: 'file', name: 'open.txt', getFile: async () => new File(['x'], 'open.txt') },
      { kind: 'file', name: 'busy.txt', getFile: refuse },
      handle('share', () => [refuse()]),
    ]),
  )
  expect([listing.files.map(({ path }) => path), listing.closed.sort()]).toEqual([['open.txt'], ['busy.txt', 'share']])
})

test('a document that was added by hand is followed if it is the same file, and otherwise never removed', async () => {
  const { add, alcove } = testAssistant()
  const [same, copy] = [await add('ferry.txt', 'At 7:40.'), await add('mine.txt', 'Bins on Tuesday.')]
  const folder = disk('Notes', { 'ferry.txt': 'At 7:40.', 'bins.txt': 'Bins on Tuesday.' })
  await alcove.folders.add(folder.pick())
  folder.write('ferry.txt', 'At 8:15.')
  folder.delete('bins.txt')
  const { id } = await alcove.folders.add(folder.pick())
  expect(await alcove.documents.read(same.id)).toEqual([{ text: 'At 8:15.' }])
  await alcove.folders.remove(id, { withDocuments: true })
  expect(await alcove.documents.list()).toMatchObject([{ id: copy.id }])
})

test('a folder stays in its project, and is known again after a restore', async () => {
  const { alcove, call } = testAssistant()
  const scope = inProject((await call('projects.create', { name: 'Flat' })).id)
  const folder = disk('Notes', { 'rent.txt': 'The rent is £900.' })
  const add = () =>
    call('folders.add', {
      scope,
      picked: { name: 'Notes', files: folder.pick().map((file) => ({ path: file.name, file })) },
    })
  await add()
  await alcove.backup.restore(await alcove.backup.export())
  folder.write('bins.txt', 'Bins go out on Tuesday.')
  expect(await add()).toMatchObject({ ...NONE, added: 1 })
  expect(await call('documents.list', { scope: inProject(undefined) })).toEqual([])
  expect(await call('folders.list', { scope: inProject(undefined) })).toEqual([])
  await call('projects.remove', { id: scope.projectId })
  expect(await call('folders.list', { scope: inProject(undefined) })).toHaveLength(1)
})

const ACTIONS = {
  write: (folder, path, _, text) => folder.write(path, text),
  delete: (folder, path) => folder.delete(path),
  rename: (folder, from, to) => folder.has(from) && from !== to && folder.rename(from, to),
}

test('after any edits, copies, renames and deletions, the library has just what the folder has', async () => {
  const path = fc.constantFrom('a.txt', 'b.txt', 'in/a.txt', 'in/c.txt')
  const step = fc.tuple(
    fc.constantFrom('write', 'write', 'rename', 'delete'),
    path,
    path,
    fc.constantFrom('Red.', 'Green.', 'Blue.'),
  )
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 3, maxLength: 4 }),
      async (rounds) => {
        const stays = { 'one.txt': 'One.', 'two.txt': 'Two.', 'three.txt': 'Three.', 'four.txt': 'Four.' }
        const { alcove, folder, again } = await following(stays)
        for (const steps of rounds) {
          for (const [action, ...given] of steps) ACTIONS[action](folder, ...given)
          await again()
          const held = await Promise.all(
            (await alcove.documents.list()).map(async ({ id }) => (await alcove.documents.read(id))[0].text),
          )
          expect(new Set(held)).toEqual(new Set(folder.texts()))
        }
      },
    ),
    { seed: 1, numRuns: 6 },
  )
})
