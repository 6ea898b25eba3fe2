import { describePeriod } from '#language/periods.ts'
import { isOnAgenda, itemOf, nextItemOf } from '#memory/agenda/items.ts'
import { isOneDay } from '#memory/agenda/turns.ts'
import { languageName, styleOf } from '#memory/capture/style.ts'
import type { Plan } from '#memory/change/plan.ts'
import type { Lesson } from '#memory/learning.ts'
import { has } from '#memory/reading/terms.ts'
import { fullText, searchText, toUsed } from '#memory/rows.ts'
import { CHAT_MODELS } from '#models/catalogue/catalogue.ts'
import type { Answer } from '#shared/answer.ts'
import type { Signals } from '#shared/logistic.ts'
import { chanceOf, type Part } from '#shared/understanding.ts'
import type { Turn } from '../turn-context.ts'
import { toldAs } from '../understand/told-in.ts'
import { bulleted, fromMemory, paragraphs, quoted, scheduled } from '../writing/remembered.ts'
import { type Offer, type Route, SURE } from './offer.ts'

const REASON = 'The message tells something to keep.'
const SECRET = 'That looks like a password, key or card number, so I have not kept it.'
const PAUSED = 'Memory is paused, so I have not kept that.'
const PRIVATE = 'This chat is private, so I have not kept that.'
const DOUBT = 0.15
const KEEP_ANYWAY: Answer['alternatives'] = [{ label: 'Keep it anyway', way: { readAs: 'note' } }]

/** Keeps what the user tells, and says what was kept and what it changed. */
export const note: Route = async (turn, part) => {
  const { workspace, chat, message, history, signal } = turn
  const declined = (answer: Answer): Offer | undefined =>
    // What is not kept is no reason to pass over an answer.
    part.act === 'tell' || part.act === 'instruct'
      ? { route: 'note', reason: REASON, probability: SURE, write: () => answer }
      : undefined
  if (part.act === 'forget' || mayBeQuestion(part)) return undefined
  if (chat.private) return (await turn.models.chosenChat()) ? undefined : declined(fromMemory(PRIVATE))
  const lesson = await workspace.memory.consider({ chat, message, history, text: part.said, as: toldAs(part) }, signal)
  if (lesson.paused) return declined({ ...fromMemory(PAUSED), alternatives: KEEP_ANYWAY })
  if (lesson.plans.length === 0)
    return lesson.hasSecret ? declined({ ...fromMemory(SECRET), alternatives: KEEP_ANYWAY }) : undefined
  const probability = await chanceOfNews(turn, part, lesson)
  return {
    route: 'note',
    reason: REASON,
    probability,
    signals: signalsOf(lesson),
    write: async () => {
      const text = paragraphs(receipt(lesson.plans), await limitOfModel(turn, lesson), lesson.hasSecret && SECRET)
      const kept = lesson.plans.map((plan) => ({ ...toUsed(plan.repeats ?? plan.note), noted: true }))
      return { ...fromMemory(text, kept), ...(lesson.hasSecret && { alternatives: KEEP_ANYWAY }) }
    },
    record: () => workspace.memory.keep(lesson),
  }
}

function signalsOf({ plans }: Lesson): Signals {
  const has = (test: (plan: Plan) => unknown): number => Number(plans.some(test))
  return {
    actsOnNote: has(({ item, ends }) => item ?? ends[0]),
    hasFigure: has(({ note }) => /\d/.test(note.text)),
    // Few notes are about a whole month that is over, and many questions to a table are.
    looksBack: has(({ note: { period, at } }) => period && !isOneDay(period) && period.start < at),
  }
}

/** A question never becomes a note, so any doubt counts against a part that has a question's form. */
function mayBeQuestion(part: Part): boolean {
  if (part.act === 'instruct' && part.probability < SURE && part.grammar === 'mixed') return true
  return (
    part.grammar === 'question' &&
    (chanceOf(part, 'ask', 'agenda') >= DOUBT || (part.act === 'instruct' && part.probability < SURE))
  )
}

/** A terse note and a terse question look alike. The note is the one that brings a value, or acts on what is kept. */
async function chanceOfNews({ workspace, recollection, signal }: Turn, part: Part, { plans }: Lesson): Promise<number> {
  if (part.act === 'instruct' || plans.some(({ item, note }) => item ?? note.schedule)) return 1
  const reader = await workspace.memory.reader(signal)
  const { terms, sorts } = await reader.gist(part.said)
  const near = await reader.gists(recollection.near.map(({ memory }) => searchText(memory)))
  const fresh = terms.filter((term) => !near.some((gist) => has(gist.terms, term)))
  if (fresh.some(({ kind }) => kind !== 'word' && kind !== 'relation')) return 1
  return (fresh.length > 0 ? SURE : 1 / 2) * (1 - sorts.fragment)
}

function receipt(plans: Plan[]): string {
  const [only] = plans
  if (plans.every(({ note }) => note.pending)) return 'Noted. It is kept once you approve it.'
  if (!only || plans.length > 1) return paragraphs('Noted:', bulleted(plans.map((plan) => linesOf(plan).join(' '))))
  const isPlain = !only.item && !isOnAgenda(only.note) && !only.repeats
  const heading = only.note.label === 'instruction' ? 'Understood' : 'Noted'
  return (isPlain ? `${heading}: ` : '') + paragraphs(...linesOf(only))
}

function linesOf(plan: Plan): string[] {
  const { note, repeats, ends, clashes, item } = plan
  if (repeats) return [`I have that already: ${quoted(fullText(repeats))}`]
  const pinned = clashes.map(
    (old) =>
      `This clashes with ${quoted(fullText(old))}, which is pinned, and stays until you unpin it in [Memory](#/memory).`,
  )
  if (item && clashes.length === 0) return [agendaChange(plan, item)]
  const day = note.period && note.period.end <= note.at ? ` (${describePeriod(note.period)})` : ''
  const kept = isOnAgenda(note)
    ? `On your ${note.period ? 'agenda' : 'list'}: ${scheduled(itemOf(note))}`
    : quoted(fullText(note)) + day
  return [kept, ...ends.map((old) => `This replaces ${quoted(fullText(old))}`), ...pinned]
}

function agendaChange({ note }: Plan, item: Plan['note']): string {
  if (note.schedule) return `Moved${note.skips ? ', this once,' : ''} to ${scheduled(itemOf(note))}`
  if (!note.skips) return `${item.label === 'to-do' ? 'Off your list' : 'Off your agenda'}: ${scheduled(itemOf(item))}`
  return `Noted: ${quoted(note.text)}. Next on ${scheduled(nextItemOf(item, [note], note.at))}`
}

/** Said once, when the instruction is given. */
async function limitOfModel({ models }: Turn, { plans }: Lesson): Promise<string | undefined> {
  const language = plans
    .filter(({ note }) => note.label === 'instruction')
    .map(({ note }) => styleOf(note.text).language)
    .find(Boolean)
  const chosen = language ? await models.chosenChat() : undefined
  if (!language || (chosen?.languages ?? ['en']).includes(language)) return undefined
  const able = CHAT_MODELS.findLast(({ languages }) => languages.includes(language))
  const cause = chosen
    ? `${chosen.name} cannot write ${languageName(language)}.`
    : 'Without a chat model, answers are quotes in their own language.'
  return able
    ? `${cause} ${able.name} can, on a device with a graphics processor: choose it under Settings, Models.`
    : `${cause} None of the listed models can.`
}
