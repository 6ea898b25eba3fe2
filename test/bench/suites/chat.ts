import { SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { eachCase, type Report, type Suite } from '../../eval/suite.ts'
import { ratio, timing } from '../../eval/timing.ts'
import { type Rig, withRig } from '../rig.ts'
import { timeToFirstToken } from '../screen.ts'

const SMALL_TALK = [
  'Hello, how are you today?',
  'Tell me a joke.',
  'Do you like rain?',
  'Write a line about the sea.',
  'Thank you!',
]
const WORDS = { smallTalk: 25, persona: 8 }
const PERSONA_TURNS = 20
const ROUNDS = 3
/** With its card cut to fit, the persona's prompt is as long as one can be. */
const LONG_CARD =
  'She keeps the light on a northern island, writes down the weather, and has known every boat for thirty years. '.repeat(
    30,
  )

/** A new chat with the persona, on a model that has just been loaded on this backend. */
async function freshChat(
  { bench, driver: { call } }: Rig,
  personaId: string,
  backend: 'simd' | 'wasm',
): Promise<string> {
  // This unloads the model, and forgets which rungs were given up.
  await call('models.useSoftwareGpu', { used: false })
  if (backend === 'wasm') await bench('engine.giveUp', { id: SMOLLM_360M.id, backend: 'simd' })
  await call('models.warmUp', { personaId })
  if ((await call('models.status', undefined)).chat?.backend !== backend) throw new Error(`${backend} is not running.`)
  return (await call('chats.create', { personaId, private: true })).id
}

async function measurePersona(rig: Rig, report: Report): Promise<void> {
  const { call } = rig.driver
  const { id: personaId } = await call('personas.create', { name: 'Keeper' })
  await call('personas.update', { id: personaId, change: { description: LONG_CARD } })
  const turns = Array.from({ length: PERSONA_TURNS }, (_, at) => `And on day ${at + 1}?`)
  const wait = (chatId: string, text: string) => timeToFirstToken(rig.app.page, chatId, text, WORDS.persona)

  const firsts = { simd: [], wasm: [] }
  let chatId = ''
  for (let round = 0; round < ROUNDS; round++) {
    for (const backend of ['wasm', 'simd'] as const) {
      chatId = await freshChat(rig, personaId, backend)
      firsts[backend].push(await wait(chatId, turns[0]))
    }
  }
  report(timing('A long persona’s first reply, to first token', firsts.simd))
  report(timing('The same on ONNX Runtime', firsts.wasm))
  report(ratio('Alcove’s own engine is sooner by', firsts.wasm, firsts.simd, { atLeast: 3 }))
  report(timing('Its twentieth', (await eachCase('persona', turns.slice(1), (text) => wait(chatId, text))).slice(-1)))
}

export default (({ full }, report) =>
  withRig({ chat: SMOLLM_360M.id }, async (rig) => {
    const { page } = rig.app
    const { call } = rig.driver
    const kept: number[] = []
    const reread: number[] = []
    await call('settings.updateAnswers', { temperature: 0 })
    for (const target of [kept, reread]) {
      const { id } = await call('chats.create', { private: true })
      for (const text of SMALL_TALK.slice(0, -1)) await timeToFirstToken(page, id, text, WORDS.smallTalk)
      // Another prompt takes the chat's place in the model's cache.
      if (target === reread) await call('models.measure', undefined)
      target.push(await timeToFirstToken(page, id, SMALL_TALK[4], 1))
    }
    report(timing('Fifth turn of small talk, to first token', kept))
    report(timing('The same, reading the whole prompt again', reread))
    report(ratio('The kept cache is sooner by', reread, kept, { atLeast: 3 }))
    if (full) await measurePersona(rig, report)
  })) satisfies Suite
