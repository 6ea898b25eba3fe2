import fc from 'fast-check'
import { expect, test } from 'vitest'
import { filteredBy, inProject } from '#shared/scope.ts'
import { testAssistant } from '../support/assistant.ts'
import { scriptedChat } from '../support/scripted-chat.ts'

const THINGS = 'kayak garage piano locker bicycle cellar trailer greenhouse camera caravan telescope wardrobe'.split(
  ' ',
)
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
  let count = 0
  const world = { app, call, chat, profiles, here: profiles[1] }
  world.newItem = (kind, place) => {
    const item = { kind, place, thing: THINGS[count], marker: `zq${THINGS[count++]}vex` }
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

const ACTIONS = {
  tell: (world, { place }) => tell(world, 'chat', place),
  async whisper(world, { place }) {
    const { id: chatId, marker } = await tell(world, 'private', place)
    await world.call('chats.ask', { chatId, text: `Write a letter about ${marker}` })
  },
  async add(world, { place }) {
    const item = world.newItem('file', place)
    const file = new File([item.sentence], `${item.thing}.txt`)
    item.id = (await world.call('documents.add', { scope: inProject(world.here.projects[place]), file })).id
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

/** All that a user in this place can bring up, by listing, searching, recalling or asking. */
async function reachedFrom({ call, chat, here }, place, things) {
  const projectId = here.projects[place]
  const [scope, query] = [inProject(projectId), `code for the ${things.join(' ')}`]
  const reached = [
    await call('documents.list', { scope }),
    await call('documents.search', { scope, query, limit: 50 }),
    await call('memory.list', { scope }),
    await call('memory.recall', { scope, query, limit: 50 }),
    // A tab lists its own private chats.
    (await call('chats.list', { scope, query: 'code' })).filter((listed) => !listed.private),
  ]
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
    if (place === 'shared') continue
    const found = await world.call('documents.search', {
      scope: filteredBy(world.here.projects[place]),
      query: 'code',
      limit: 50,
    })
    expect(markersAt(place)).toEqual(expect.arrayContaining(markersIn(JSON.stringify(found))))
  }
}

const names = [...Object.keys(ACTIONS), 'tell', 'add']
const action = fc.record({ name: fc.constantFrom(...names), place: fc.constantFrom(...PLACES), at: fc.nat(7) })

test('whatever is done in two profiles, two projects and private chats, each word is found on its own side alone', async () => {
  const property = fc.asyncProperty(fc.array(action, { minLength: 12, maxLength: 12 }), async (actions) => {
    const world = await openWorld()
    for (const one of actions) await ACTIONS[one.name](world, one)
    // The open profile first, while its private chats are still there.
    await expectWalls(world)
    await ACTIONS.switch(world)
    await expectWalls(world)
  })
  await fc.assert(property, { seed: 24, numRuns: Number(process.env.ALCOVE_RUNS ?? 5), endOnFailure: true })
})
