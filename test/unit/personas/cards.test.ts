import { expect, test } from 'vitest'
import { pngWithCards } from '#personas/cards/card-png.ts'
import { writePersonaFile } from '#personas/cards/export-file.ts'
import { readPersonaFile } from '#personas/cards/import-file.ts'
import { loreByKeys } from '#personas/lore/by-keys.ts'
import { chooseLore } from '#personas/lore/choose-lore.ts'
import { personaPrompt } from '#personas/prompt/persona-prompt.ts'
import { blankCharacter, blankLoreEntry } from '#shared/character.ts'
import { zipOf } from '#test/support/office.ts'
import { testAssistant } from '../support/assistant.ts'

const PIXEL = new Uint8Array(
  Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  ),
)
const V1 = {
  name: 'Cöök 🍲',
  description: '{{char}} cooks for {{user}}.',
  first_mes: 'Hi {{user}}, I am {{char}}.',
  odd: [1],
}
const book = { entries: [{ id: 3, keys: ['ship'], content: 'It leaks.', extensions: { depth: 4 } }], unknown: true }
const CARDS = {
  1: V1,
  2: { spec: 'chara_card_v2', data: { ...V1, character_book: book } },
  3: { spec: 'chara_card_v3', spec_version: '3.0', data: { ...V1, assets: [{ type: 'icon' }] } },
}
const read = (content, name = 'card.json') => readPersonaFile(new File([content], name))

test.each([1, 2, 3])('a V%i card comes back as it was, through JSON and PNG', async (version) => {
  const imported = { ...(await read(JSON.stringify(CARDS[version]))), picture: new Blob([PIXEL]) }
  const again = await readPersonaFile(await writePersonaFile(imported, { type: 'png', version }))
  expect(JSON.parse(await (await writePersonaFile(again, { type: 'json', version })).text())).toEqual(CARDS[version])
})

test('world info comes back as it was', async () => {
  const file = { entries: { 0: { uid: 0, key: ['ship'], content: 'It leaks.', probability: 80 } }, name: 'Sea' }
  expect(
    JSON.parse(await (await writePersonaFile(await read(JSON.stringify(file)), { type: 'world-info' })).text()),
  ).toEqual(file)
})

test.each([
  [PIXEL, /picture with no character card/],
  [pngWithCards(PIXEL, { chara: '{"name":' }), /damaged/],
  ['{"first_mes": 3, "name": "A"}', /"first_mes" has the wrong type/],
])('a bad card is explained', (content, message) => expect(read(content)).rejects.toThrow(message))

test('a card cannot give itself access, and its names are filled in', async () => {
  const { alcove, call } = testAssistant()
  const { id } = await alcove.personas.import(
    new File([JSON.stringify({ ...V1, seesProfileMemories: true, id: 'mentor', documentIds: ['x'] })], 'a.json'),
  )
  expect(await call('personas.get', { id })).toMatchObject({
    seesProfileMemories: false,
    documentIds: [],
    id: expect.not.stringMatching('mentor'),
  })
  const chat = await alcove.chats.create({ personaId: id })
  expect(await call('chats.messages', { chatId: chat.id })).toMatchObject([{ text: 'Hi User, I am Cöök 🍲.' }])
})

const entry = (id, more) => ({ ...blankLoreEntry(id), text: `About ${id}.`, keys: [id], ...more })

test('keys follow the card specification', () => {
  const entries = [
    entry('ship'),
    entry('art'),
    entry('law', { constant: true }),
    entry('storm', { secondaryKeys: ['night'] }),
    entry('cook', { enabled: false }),
    entry('anchor'),
    entry('rope', { scanDepth: 3 }),
  ]
  const found = loreByKeys({ entries, recursive: false }, ['anchor and rope', 'a storm starts', 'the ships cook'])
  expect(found.map((match) => match.entry.id)).toEqual(['ship', 'law', 'rope'])
})

test('over budget the lowest priority goes, and the rest keep their order', () => {
  const entries = [
    entry('aa', { order: 2, priority: 9 }),
    entry('bb', { order: 3, priority: 1 }),
    entry('cc', { order: 1, priority: 5 }),
  ]
  expect(chooseLore({ entries, recursive: false }, ['aa bb cc'], new Map(), 20).map(({ id }) => id)).toEqual([
    'cc',
    'aa',
  ])
})

test('a long card is fitted, keeps its short parts, and sends the nearest example', () => {
  const persona = {
    ...blankCharacter('Cook'),
    description: 'Cook is tall. '.repeat(2000),
    manner: 'Gruff.',
    examples: ['About soup', 'About storms'],
    userName: '',
  }
  const { system, background } = personaPrompt(persona, {
    chatId: 'c',
    messages: [''],
    nearness: new Map([['example 1', 0.5]]),
    contextTokens: 2048,
  })
  expect(system.length).toBeLessThan(2200)
  expect(system).toMatch(/tall\.\nGruff\.$/)
  expect(background).toMatch(/^(?!.*soup).*About storms/s)
})

test('lore found by meaning has its condition checked as far back as its own scan depth, or its book’s', () => {
  const found = (entryDepth, scanDepth) => {
    const entry = { ...blankLoreEntry('wreck'), text: 'It sank.', secondaryKeys: ['storm'], scanDepth: entryDepth }
    const messages = ['A storm is coming.', 'Is it?', 'What became of the boat?']
    return chooseLore({ entries: [entry], scanDepth, recursive: false }, messages, new Map([['wreck', 1]]), 99).length
  }
  expect([found(), found(3), found(undefined, 3), found(1, 3), found(undefined, 0)]).toEqual([0, 1, 1, 0, 0])
})

test.each([
  ['a zip', []],
  ['a zip behind a JPEG', [Uint8Array.of(0xff, 0xd8, 0xff, 0xd9)]],
])('a CHARX card that is %s gives its character, lore and main picture', async (_, before) => {
  const assets = [
    { type: 'emotion', name: 'joy', uri: 'embeded://assets/joy.png' },
    { type: 'icon', name: 'main', uri: 'embeded://assets/icon/1.png' },
  ]
  const json = JSON.stringify({ ...CARDS[3], data: { ...V1, character_book: book, assets } })
  const zip = zipOf({ 'card.json': json, 'assets/icon/1.png': PIXEL, 'assets/joy.png': 'x' })
  const { character, picture, card } = await read(new Blob([...before, zip]), 'cook.charx')
  expect(character).toMatchObject({ name: V1.name, lore: { entries: [{ text: 'It leaks.' }] } })
  expect(new Uint8Array(await picture.arrayBuffer())).toEqual(PIXEL)
  expect(JSON.parse(card).data.assets).toMatchObject([{ name: 'main', uri: 'ccdefault:' }])
  await expect(read(zip.slice(0, 200), 'cut.charx')).rejects.toMatchObject({ code: 'damaged-file' })
})
