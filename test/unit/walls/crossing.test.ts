import fc from 'fast-check'
import { expect, test } from 'vitest'
import { filteredBy, inProject, WHOLE_PROFILE } from '#shared/scope.ts'
import { testAssistant } from '../support/assistant.ts'
import { scriptedChat } from '../support/scripted-chat.ts'

const THINGS = `kayak garage piano locker bicycle cellar trailer greenhouse camera caravan telescope wardrobe
  stable tractor mailbox freezer`.split(/\s+/)
const PLACES = ['shared', 'north', 'south']

/** Two profiles with two projects each. It knows of every marker word where it may be found. */
async function openWorld() {
  const chat = scriptedChat(['Very well.'])
  const app = testAssistant({ chat: async () => chat, chosenChat: async () => chat.model })
  const { call } = app
  const profiles = []
  for (const name of ['One', 'Two']) {
    await call('profiles.create', { name })
    const projects = {}
    for (const place of ['north', 'south']) projects[place] = (await call('projects.create', { name: place })).id
    profiles.push({ id: (await call('profiles.list')).activeId, projects, items: [] })
  }
  const world = { app, call, chat, profiles, here: profiles[1], count: 0 }
  world.newItem = (kind, place) => {
    const thing = THINGS[world.count++]
    const item = { kind, place, thing, marker: `zq${thing}vex` }
    world.here.items.push(item)
    return Object.assign(item, { sentence: `The code for the ${item.thing} is ${item.marker}.` })
  }
  world.pick = (kind, at) => {
    const fitting = world.here.items.filter((item) => item.kind === kind && !item.isGone)
    return fitting[at % fitting.length]
  }
  world.open = async (profile) => {
    await call('profiles.activate', { id: profile.id })
    world.here = profile
  }
  return world
}

async function tell(world, kind, place) {
  const item = world.newItem(kind, place)
  const options = { projectId: world.here.projects[place], private: kind === 'private' }
  item.id = (await world.call('chats.create', options)).id
  await world.call('chats.ask', { chatId: item.id, text: `Remember that ${item.sentence.toLowerCase()}` })
  return item
}

const scopeAt = (world, place) => inProject(world.here.projects[place])

/** With its overview, which is stored once it has been read. */
async function addFile(world, item, text = item.sentence) {
  const scope = scopeAt(world, item.place)
  const { id } = await world.call('documents.add', { scope, file: new File([text], `${item.thing}.txt`) })
  return { id, scope, overview: await world.call('overviews.read', { scope, id }) }
}

/** A folder of one file. Adding it again is how a browser that keeps no handle brings it up to date. */
async function addFolder(world, item) {
  const file = new File([item.sentence], item.path, { lastModified: 1 })
  const scope = scopeAt(world, item.folderPlace)
  const { id } = await world.call('folders.add', {
    scope,
    picked: { name: item.thing, files: [{ path: item.path, file }] },
  })
  item.id = (await world.call('documents.list')).find(({ folder }) => folder?.id === id).id
}

const ACTIONS = {
  tell: (world, { place }) => tell(world, 'chat', place),
  async whisper(world, { place }) {
    const { id: chatId, marker } = await tell(world, 'private', place)
    await world.call('chats.ask', { chatId, text: `Write a letter about ${marker}` })
  },
  async add(world, { place }) {
    const item = world.newItem('file', place)
    item.id = (await addFile(world, item)).id
  },
  async note(world, { place }) {
    const item = world.newItem('file', place)
    const { id, version } = await world.call('notebook.add', { scope: scopeAt(world, place), markdown: 'To come' })
    item.id = (await world.call('notebook.edit', { id, version, markdown: item.sentence })).id
  },
  /** A quote is saved from a screen that is in no project, and outlives its file. */
  async clip(world, { place }) {
    const item = world.newItem('file', place)
    const { id: documentId } = await addFile(world, item)
    const citations = [{ documentId, documentName: `${item.thing}.txt`, quote: item.sentence }]
    const note = { scope: inProject(undefined), markdown: `${item.sentence} [1]`, citations }
    item.id = (await world.call('notebook.add', note)).id
    await world.call('documents.remove', { id: documentId })
  },
  /** A file's key date goes on the agenda, and outlives the file. */
  async plan(world, { place }) {
    const item = world.newItem('event', place)
    const text = `The code for the ${item.thing}, ${item.marker}, expires on 3 March 2098.`
    const { id, scope, overview } = await addFile(world, item, text)
    await world.call('overviews.addToAgenda', { scope, id, day: overview.dates[0].period.start })
    await world.call('documents.remove', { id })
  },
  folder: (world, { place }) =>
    addFolder(world, Object.assign(world.newItem('file', place), { folderPlace: place, path: 'codes.txt' })),
  /** On the disk. The document stays where the user has moved it. */
  async renameInFolders(world) {
    for (const item of world.here.items.filter(({ path, isGone }) => path && !isGone))
      await addFolder(world, Object.assign(item, { path: `old ${item.path}` }))
  },
  async moveChat(world, { place, at }) {
    const item = world.pick('chat', at)
    if (item) await world.call('chats.update', { id: item.id, change: { projectId: world.here.projects[place] } })
    if (item) item.place = place
  },
  async moveFile(world, { place, at }) {
    const item = world.pick('file', at)
    if (item) await world.call('documents.move', { id: item.id, projectId: world.here.projects[place] })
    if (item) item.place = place
  },
  async regenerate(world, { at }) {
    const chatId = world.pick('chat', at)?.id
    const [first] = chatId ? await world.call('chats.messages', { chatId }) : []
    if (first) await world.call('chats.askAgain', { chatId, messageId: first.id })
  },
  async remove(world, { at }) {
    const item = world.pick(at % 2 ? 'file' : 'chat', at >> 1)
    if (item)
      await world.call(item.kind === 'file' ? 'documents.remove' : 'chats.remove', { id: item.id, forget: true })
    if (item) item.isGone = true
  },
  switch: (world) => world.open(world.profiles.find((other) => other !== world.here)),
  restore: async ({ app }) => app.alcove.backup.restore(await app.alcove.backup.export()),
}

const refused = (error) => void expect(error.code).toBe('not-found')

/** All that a user in this place can bring up, by listing, searching, recalling or asking. */
async function reachedFrom({ call, chat, here }, place, things) {
  const projectId = here.projects[place]
  const [scope, query] = [inProject(projectId), `code for the ${things.join(' ')}`]
  const reached = [
    await call('documents.list', { scope }),
    await call('documents.search', { scope, query, limit: 50 }),
    await call('notebook.list', { scope }),
    await call('memory.list', { scope }),
    await call('memory.recall', { scope, query, limit: 50 }),
    // A tab lists its own private chats.
    (await call('chats.list', { scope, query: 'code' })).filter((listed) => !listed.private),
  ]
  for (const { id } of await call('documents.list', { scope: WHOLE_PROFILE })) {
    reached.push(await call('overviews.read', { scope, id }).catch(refused))
    reached.push(await call('overviews.questions', { scope, id }).catch(refused))
  }
  // Private, so that one probe's answers are not found by the next.
  const chatId = (await call('chats.create', { projectId, private: true })).id
  chat.requests.length = 0
  for (const text of [`What is the ${query}?`, 'What do you know about me?', `Write a letter about the ${query}`]) {
    const answer = await call('chats.ask', { chatId, text })
    reached.push(answer, await call('chats.trace', { chatId, messageId: answer.messageId }))
  }
  await call('chats.remove', { id: chatId })
  return JSON.stringify([reached, chat.requests])
}

/** Every row of every table, and the backup. */
async function stored({ app }) {
  const { db } = await app.host.workspace()
  const rows = await Promise.all(db.tables.map((table) => table.toArray()))
  return JSON.stringify(rows) + (await (await app.alcove.backup.export()).text())
}

async function expectWalls(world) {
  const all = world.profiles.flatMap(({ items }) => items)
  const markersIn = (text) => all.map(({ marker }) => marker).filter((marker) => text.includes(marker))
  const kept = world.here.items.filter(({ kind }) => kind !== 'private')
  const markersAt = (...places) =>
    kept.filter((item) => !item.isGone && places.includes(item.place)).map(({ marker }) => marker)
  expect(kept.map(({ marker }) => marker)).toEqual(expect.arrayContaining(markersIn(await stored(world))))
  if (kept.length === 0) return
  const things = all.map(({ thing }) => thing)
  for (const place of PLACES) {
    expect(markersIn(await reachedFrom(world, place, things)), place).toEqual(markersAt(place, 'shared'))
    const folders = await world.call('folders.list', { scope: scopeAt(world, place) })
    const added = kept.filter(({ folderPlace }) => [place, 'shared'].includes(folderPlace))
    expect(folders.map(({ name }) => name).sort()).toEqual(added.map(({ thing }) => thing).sort())
    if (place === 'shared') continue
    const found = await world.call('documents.search', {
      scope: filteredBy(world.here.projects[place]),
      query: 'code',
      limit: 50,
    })
    expect(markersAt(place)).toEqual(expect.arrayContaining(markersIn(JSON.stringify(found))))
  }
}

const details = fc.record({ place: fc.constantFrom(...PLACES), at: fc.nat(7) })
/** Every kind of action twice, so that no run passes for having done little. */
const names = [...Object.keys(ACTIONS), ...Object.keys(ACTIONS)]
const exactly = { minLength: names.length, maxLength: names.length }

test('whatever is done in two profiles, two projects and private chats, each word is found on its own side alone', async () => {
  const property = fc.asyncProperty(
    fc.shuffledSubarray(names, exactly),
    fc.array(details, exactly),
    async (order, given) => {
      const world = await openWorld()
      for (const [step, name] of order.entries()) await ACTIONS[name](world, given[step])
      // The open profile first, while its private chats are still there.
      await expectWalls(world)
      await ACTIONS.switch(world)
      await expectWalls(world)
    },
  )
  await fc.assert(property, { seed: 24, numRuns: Number(process.env.ALCOVE_RUNS ?? 3), endOnFailure: true })
})
