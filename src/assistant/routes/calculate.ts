import { contentTerms } from '#language/terms.ts'
import { isCurrent, toUsed } from '#memory/rows.ts'
import type { Answer, Calculated, UsedMemory } from '#shared/answer.ts'
import { unescapeMarkdown } from '#shared/text/markdown.ts'
import type { Part } from '#shared/understanding.ts'
import { calculate as workOut } from '#tables/calculator/calculate.ts'
import { givenIn } from '#tables/calculator/operands.ts'
import type { Given } from '#tables/calculator/types.ts'
import { leadingNote } from '../evidence/leading-note.ts'
import type { Turn } from '../turn-context.ts'
import type { Route } from './offer.ts'

const MANY_STRAY_WORDS = 4

/** Arithmetic, units and dates, worked out by code. */
export const calculate: Route = async (turn, part) => {
  const memories: UsedMemory[] = []
  const noted = async (matter: string): Promise<Given | undefined> => {
    const note = matter && (await noteOn(turn, matter))
    if (!note) return undefined
    memories.push(note)
    return givenIn(note.text, note.at, 'last')
  }
  const sources = { at: turn.message.at, last: givenBefore(turn, part) ?? lastGiven(turn), noted }
  const worked = await workOut(part.said, sources, await turn.models.embedder(), turn.signal)
  if (!worked) return undefined
  const { text, result, confidence, isPlain, isBare, strayWords } = worked
  return {
    route: 'calculate',
    reason: 'It asks for a sum, so code worked it out.',
    probability: confidence,
    signals: {
      plain: Number(Boolean(isPlain)),
      bare: Number(isBare),
      strayWords: Math.min(1, strayWords / MANY_STRAY_WORDS),
      fromNote: Number(memories.length > 0),
      maybeSum: Math.sqrt(part.chances.calculate),
    },
    source: 'the calculator',
    write: () => ({ text, basis: 'model', sure: true, citations: [], memories, calculated: result ?? {} }),
  }
}

/** "My hourly rate" is near to "my mileage rate" in meaning, so a note that has every word comes first. */
async function noteOn(turn: Turn, matter: string): Promise<UsedMemory | undefined> {
  const wanted = contentTerms(matter)
  const hasAll = ({ text }: { text: string }): boolean =>
    wanted.length > 0 && wanted.every((term) => contentTerms(text).includes(term))
  const leading = await leadingNote(turn, matter)
  const exact = leading && hasAll(leading) ? undefined : turn.recollection.known.filter(isCurrent).findLast(hasAll)
  return exact ? toUsed(exact) : leading
}

/** A figure or a date that the same message told first. */
function givenBefore({ understanding: { parts }, message }: Turn, part: Part): Given | undefined {
  const before = parts[parts.indexOf(part) - 1]
  const given = before?.act === 'tell' ? givenIn(before.said, message.at, 'last') : undefined
  return given?.figure || given?.day ? given : undefined
}

/** What "that" stands for: the result of the last sum, or the figure that the last answer led with. */
function lastGiven({ history }: Turn): Given | undefined {
  const reply = history.findLast(({ role }) => role === 'assistant')
  if (!reply?.answer) return undefined
  const { calculated, computed, memories, basis }: Omit<Answer, 'text'> = reply.answer
  const text = unescapeMarkdown(reply.text).replace(/ ?\[\d+\]/g, '')
  const { day, ...figure }: Calculated = calculated ?? computed?.figure ?? {}
  const said = calculated && history.findLast(({ role }) => role === 'user')?.text
  if (figure.value !== undefined)
    return {
      said,
      text: text.split('\n')[0] ?? '',
      figure: { ...figure, value: figure.value },
      day: givenIn(text, reply.at).day,
    }
  if (day !== undefined) return { said, text, day }
  const [note] = basis === 'memory' ? memories : []
  if (note) return givenIn(note.text, note.at, 'last')
  const leading = givenIn((text.match(/(?<=\*\*)[^*]+(?=\*\*)/) ?? []).join(' '), reply.at)
  const whole = givenIn(text, reply.at)
  return { ...(leading.figure ? leading : whole), day: leading.day ?? whole.day }
}
