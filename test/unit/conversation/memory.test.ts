import { strToU8, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { realAssistant, textsOf } from '../support/real-assistant.ts'

const noon = (day) => ({ at: Date.parse(`${day}T12:00`) })
const listed = async (alcove) => (await alcove.memory.list()).map(({ text, current }) => [text, current])
const recalled = async (alcove, query) => textsOf(await alcove.memory.recall(query)).join('\n')

describe('after a move and a second pet', () => {
  async function told() {
    const assistant = realAssistant()
    for (const text of [
      'I live in Turin.',
      'I have a rabbit.',
      'We just moved to Genoa!',
      'I also have a parrot.',
      'I have a rabbit',
    ])
      await assistant.ask(text)
    return assistant
  }

  test('the change replaces what it contradicts, and leaves what can be true too', async () => {
    const { alcove, ask } = await told()
    expect(await listed(alcove)).toEqual([
      ['I live in Turin.', false],
      ['I have a rabbit.', true],
      ['We just moved to Genoa!', true],
      ['I also have a parrot.', true],
    ])
    expect((await ask('What pets do I have?')).text).toMatch(/rabbit|parrot/)
    expect((await ask('What do you know about me?')).memories).toHaveLength(3)
  })

  test('the new home is the answer, and the old one is history', async () => {
    const { alcove, ask } = await told()
    const drawnOn = async (question) => {
      const { basis, memories } = await ask(question)
      return [basis, ...textsOf(memories)]
    }
    expect(await drawnOn('Where do I live?')).toEqual(['memory', 'We just moved to Genoa!', 'I live in Turin.'])
    expect(await drawnOn('Where did I live before?')).toEqual(['memory', 'I live in Turin.', 'We just moved to Genoa!'])
    expect(await recalled(alcove, 'Where do I live?')).not.toContain('Turin')
  })

  test('what was never told is not answered', async () => {
    const { ask } = await told()
    expect(await ask('What is my blood type?')).toMatchObject({
      text: expect.stringContaining('couldn’t find this'),
      sure: false,
    })
  })
})

test('decisions are listed by date, with links to their chats', async () => {
  const { ask } = realAssistant()
  await ask('We decided to print 500 copies.', noon('2025-03-04'))
  const { chatId } = await ask('Yesterday we agreed to drop the poster.', noon('2025-03-17'))
  await ask('I need to call the printer tomorrow.', noon('2025-03-18'))
  const lastWeek = await ask('What did we decide last week?', noon('2025-03-19'))
  expect(textsOf(lastWeek.memories)).toEqual(['Yesterday we agreed to drop the poster.'])
  expect(lastWeek.text).toContain(`(#/chat/${chatId})`)
  expect((await ask('What did we decide in March?', noon('2026-01-05'))).memories).toHaveLength(2)
})

test('a to-do is open, with its day, until it is done', async () => {
  const { ask } = realAssistant()
  await ask('I need to call the printer tomorrow.', noon('2025-03-18'))
  expect((await ask('What is still open?')).text).toMatch(/^(?=.*call the printer).*19 Mar\w* 2025/s)
  await ask('I called the printer.')
  const { text, memories } = await ask('What is still open?')
  expect(text).toMatch(/nothing/i)
  expect(memories).toEqual([])
})

test('an imported acceptance carries its proposal, and the assistant’s words are not the user’s', async () => {
  const { alcove, ask } = realAssistant()
  const message = (uuid, sender, text) => ({ uuid, sender, text, created_at: '2024-06-11T09:00:00Z' })
  const chat = {
    uuid: 'a',
    name: 'Cover',
    chat_messages: [
      message('1', 'human', 'Any ideas for the cover?'),
      message('2', 'assistant', 'Two options:\n1. A photograph\n2. A linocut in blue\nI live in a server.'),
      message('3', 'human', 'OK, go with the second one'),
    ],
  }
  const parts = {
    'conversations-000.json': strToU8(JSON.stringify([chat, { name: 'Broken' }])),
    'conversations-001.json': strToU8('[]'),
  }
  const zip = new File([zipSync(parts)], 'export.zip')
  expect(await alcove.chats.import(zip)).toEqual({ chats: 1, messages: 3, skipped: ['Broken'] })
  expect(await alcove.chats.import(zip)).toMatchObject({ chats: 0, messages: 0 })
  expect((await ask('What did we decide in 2024?')).text).toMatch(/go with the second one.*A linocut in blue/)
  expect(await recalled(alcove, 'photograph or linocut')).toContain('Assistant: Two options')
  expect(JSON.stringify(await listed(alcove))).not.toContain('server')
})

test('projects, profiles and private chats are kept apart', async () => {
  const { alcove, ask, call, newChat } = realAssistant()
  const chatIn = async (name) => newChat({ projectId: (await call('projects.create', { name })).id })
  const [shop, app] = [await chatIn('Shop'), await chatIn('App')]
  await ask('We use Postgres.', { chatId: shop })
  await ask('We use SQLite.', { chatId: app })
  await ask('My brother is called Zoltan.', { chatId: await newChat({ private: true }) })
  expect(await listed(alcove)).toEqual([
    ['We use Postgres.', true],
    ['We use SQLite.', true],
  ])
  expect(textsOf((await ask('What database do we use?', { chatId: shop })).memories)).toEqual(['We use Postgres.'])
  expect(await recalled(alcove, 'brother')).not.toContain('Zoltan')
  await call('profiles.create', { name: 'Other' })
  expect([await listed(alcove), await recalled(alcove, 'Postgres'), await alcove.chats.list()]).toEqual([[], '', []])
})

test.each([
  [
    ['My aunt Odile teaches at a primary school.', 'Odile now works for the ferry company.'],
    'Where does Odile work?',
    1,
  ],
  [['My usual sandwich is egg.', 'Change my usual sandwich to tuna.'], 'What is my usual sandwich?', 1],
  [['I drive a Dacia.', 'I have sold the car.'], 'What do I drive?', 1],
  [['hourly rate is 45', 'rate has gone up to 52 an hour'], 'what do i charge per hour', 1],
  [['I live in Truro.', 'I live in hope of a day off.'], 'Where do I live?', 0],
  [['my barber is Enzo', 'might try a different barber next year'], 'who is my barber', 0],
  [['I take 10mg of lisinopril.', 'Morag takes 20mg of lisinopril.'], 'How much lisinopril do I take?', 0],
])('after %j, “%s” is led by the right note', async (told, question, leading) => {
  const { ask } = realAssistant()
  for (const text of told) await ask(text)
  expect((await ask(question)).memories[0].text).toBe(told[leading])
})

test('the earlier note shows under the one that leads', async () => {
  const { ask } = realAssistant()
  await ask('garage code is 2231', noon('2025-09-08'))
  expect((await ask('garage code is 8080 now', noon('2025-10-01'))).text).toMatch(/8080.*replaces.*2231/s)
  expect((await ask('whats the garage code')).text).toMatch(/8080.*Before that, on \[8 Sept? 2025.*2231/s)
})

test('someone else’s fact is not the user’s, and two friends are two people', async () => {
  const { alcove, ask } = realAssistant()
  for (const text of ['My uncle’s birthday is on 2 May.', 'My friend lives in Metz.', 'My friend lives in Bari.'])
    await ask(text)
  expect((await ask('When is my birthday?')).text).not.toContain('2 May')
  expect((await listed(alcove)).map(([, current]) => current)).toEqual([true, true, true])
})

test('a change that clashes with a pinned memory says so, and leaves it', async () => {
  const { alcove, ask, call } = realAssistant()
  const [{ id }] = (await ask('I live in Turin.')).memories
  await call('memory.update', { id, change: { pinned: true } })
  expect((await ask('We just moved to Genoa!')).text).toMatch(/clashes with “I live in Turin.”.*pinned/)
  expect((await listed(alcove))[0]).toEqual(['I live in Turin.', true])
})

test('the user’s own earlier question is never an answer', async () => {
  const { ask } = realAssistant()
  await ask('where is my spare inhaler')
  expect(await ask('where did I put my spare inhaler')).toMatchObject({ basis: 'none', memories: [] })
})

test('an old assistant’s answer is shown as that', async () => {
  const { alcove, ask } = realAssistant()
  const chat = (uuid, question, reply) => ({
    uuid,
    chat_messages: [question, reply].map((text, at) => ({ uuid: `${at}`, sender: at ? 'assistant' : 'human', text })),
  })
  const chats = [
    chat(
      'a',
      'The leaves of my lemon tree are going yellow, any ideas?',
      'Try Epsom salts once a month, and water less.',
    ),
    chat('b', 'How do I stop a door from squeaking?', 'Rub candle wax on the hinge pins.'),
  ]
  await alcove.chats.import(new File([JSON.stringify(chats)], 'conversations.json'))
  const { text, basis } = await ask('What did you suggest for my citrus plant?')
  expect([basis, text]).toEqual(['memory', expect.stringMatching(/earlier assistant answered.*Epsom salts/s)])
  expect(text).not.toContain('any ideas')
})

test('notes stored before there was an agenda keep their history, and their dates are on it', async () => {
  const { ask, host } = realAssistant()
  const row = (id, label, text, more) => ({
    id,
    label,
    text,
    at: noon('2025-03-03').at,
    repeats: [],
    edits: [],
    ...more,
  })
  const period = { start: Date.parse('2025-03-20T00:00'), end: Date.parse('2025-03-21T00:00') }
  await (await host.workspace()).db.memories.bulkAdd([
    row('a', 'fact', 'I live in Turin.', { ended: { at: noon('2025-03-04').at, by: 'b' } }),
    row('b', 'fact', 'I live in Genoa.', { ...noon('2025-03-04'), pinned: true }),
    row('c', 'event', 'I have an eye test on 20 March.', { period }),
  ])
  expect(textsOf((await ask('Where do I live?')).memories)).toEqual(['I live in Genoa.', 'I live in Turin.'])
  expect((await ask('what is on next week', noon('2025-03-12'))).text).toMatch(/Thu 20 Mar 2025.*eye test/)
})

test.each([
  ['The man who sweeps the chimney is Aled', 'who sweeps the chimney'],
  ['Aled, who comes every spring, is allergic to cats', 'who is allergic to cats'],
])('"%s" asks nothing, and is kept', async (note, question) => {
  const { ask } = realAssistant()
  await ask(note)
  expect((await ask(question)).memories[0]?.text).toBe(note)
})

test('news of one matter does not lead over a note on a like one', async () => {
  const { ask } = realAssistant()
  for (const note of ['the yard gate code is 4410', 'a gate key costs £10', 'a gate key costs £15 now']) await ask(note)
  expect((await ask('whats the code for the yard gate')).memories[0]?.text).toContain('4410')
})

test('a home and a job in one sentence are two notes', async () => {
  const { alcove, ask } = realAssistant()
  await ask('I live in Leeds and work as a nurse')
  expect(textsOf(await alcove.memory.list()).sort()).toEqual(['I live in Leeds', 'work as a nurse'])
})
