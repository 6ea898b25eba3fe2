import type { Embedding } from '#language/classifier/classifier.ts'
import { isNegated } from '#language/negation.ts'
import { firstWord, speaksOfSelf } from '#language/tag.ts'
import { words } from '#language/words.ts'
import { ACT_OF, type Act, chanceOf } from '#shared/understanding.ts'
import { classify, KINDS, type Reading, recast } from './classify.ts'
import { ownWords } from './own-words.ts'
import { asideOf, closingQuestionOf, leadInOf, questionsIn, segmentsOf } from './segments.ts'
import { canState, hasQuestionForm, isInverted } from './shape.ts'

type Classify = (texts: string[]) => Promise<Reading[]>

/** A longer message is read as one thing, by its opening and its end. */
const MOST_SEGMENTS = 24
/** The statements in a longer request set out its problem, and are not notes. */
const LONGEST_MIXED_WORDS = 45
const MOST_PARTS = 5
/** A remark beside a question is a note only when that is clear. Otherwise it gives the question its circumstances. */
export const CLEARLY = 0.7
const LONGEST_JOTTING = 25
const KEEPING: Act[] = ['tell', 'instruct', 'forget']

/** Cuts a message into the things that it asks and tells, in order, without its greetings. There is always one. */
export async function readParts(
  { text, pasted }: { text: string; pasted?: readonly string[] },
  embedder?: Embedding,
  signal?: AbortSignal,
): Promise<Reading[]> {
  const read: Classify = (texts) => classify(texts, embedder, signal)
  const own = ownWords(text, pasted)
  const [whole] = await read([own || text])
  if (!whole) throw new RangeError('Every text has a reading.')
  if (own !== text.trim()) return [withMaterial({ ...whole, said: text }, own)]
  const segments = segmentsOf(text)
  // In "The hall is £90. There are 12 of us. What's that each?" the statements are the sum's figures.
  const isOneSum = whole.act === 'calculate' && /\d/.test(segments[0] ?? '')
  const isOneTask = whole.act === 'write' || (words(text).length > LONGEST_MIXED_WORDS && !KEEPING.includes(whole.act))
  if (segments.length > MOST_SEGMENTS || isOneTask || isOneSum) return [whole]

  const readings = await withoutLeadIns(segments.length > 1 ? await read(segments) : [whole], read)
  const task = readings.find(({ kind, probability }) => ['write', 'pretend'].includes(kind) && probability >= CLEARLY)
  if (task) return [{ ...task, said: text }]
  if (setsATask(text, whole, readings)) return [asTask(whole)]
  const parts = await joinAlike(withoutChatter(readings.map((one) => withinNote(one, whole))), read)
  if (parts.length === 0 || parts.length > MOST_PARTS) return [whole]
  const split = await Promise.all(
    parts.map((part) => {
      const questions = part.act === 'ask' && part.kind !== 'ask-world' ? questionsIn(part.said) : []
      return questions.length > 1 ? read(questions).then((all) => all.map(asQuestion)) : [part]
    }),
  )
  return split.flat()
}

function asTask(whole: Reading): Reading {
  return recast(whole, ['tell', 'tell-demand', 'instruct'], KEEPING.includes(whole.act) ? 'write' : whole.kind)
}

/** The statements that come with a request are its material, unless the user speaks of themselves before making it. */
function setsATask(text: string, whole: Reading, readings: Reading[]): boolean {
  const at = readings.findIndex(
    (reading) => !KEEPING.includes(reading.act) && reading.act !== 'chat' && reading.probability > 1 / 2,
  )
  const told = readings.filter(({ act }) => act === 'tell')
  if (at < 0 || told.length === 0 || readings.slice(0, at).some(({ said }) => speaksOfSelf(said))) return false
  const isLaidOut = /\n\s*\n|:\n/.test(text) && (at === 0 || whole.act !== 'tell')
  return (
    isLaidOut ||
    (whole.act !== 'tell' && text.split(/\s+/).length > LONGEST_JOTTING && !told.some(({ said }) => speaksOfSelf(said)))
  )
}

/** In a message that tells, a sentence with no question in it goes on telling: "Printer died. Using the library's now." */
function withinNote(reading: Reading, whole: Reading): Reading {
  const goesOn = whole.act === 'tell' && ['ask', 'agenda'].includes(reading.act) && !hasQuestionForm(reading.said)
  return goesOn && reading !== whole
    ? recast(
        reading,
        KINDS.filter((kind) => ['ask', 'agenda'].includes(ACT_OF[kind])),
        'tell',
      )
    : reading
}

function asQuestion(reading: Reading): Reading {
  return recast(reading, ['tell', 'chat'], 'ask')
}

/** Text that is handed over is to be worked on. It is never the user's own fact, unless they insist. */
function withMaterial(reading: Reading, own: string): Reading {
  if (own && reading.kind === 'tell-demand') return reading
  if (!own) return recast(reading, ['tell', 'tell-demand', 'instruct', 'forget', 'forget-last', 'forget-all'], 'write')
  return recast(reading, KINDS, 'write')
}

/** "Forget it, when is the rent due?" asks one thing and forgets nothing. Before a note, "no," marks a correction and stays. */
async function withoutLeadIns(readings: Reading[], read: Classify): Promise<Reading[]> {
  const trimmed: Reading[] = []
  for (const reading of readings) {
    const [leadIn, rest] = await read(leadInOf(reading.said) ?? [])
    // Names that the classifier does not know look like small talk, and a comparison often opens with them.
    if ([reading.act, rest?.act].includes('compare')) {
      trimmed.push(reading.act === 'compare' ? reading : recast(reading, KINDS, 'compare'))
      continue
    }
    const drops =
      leadIn &&
      rest &&
      isChatter(leadIn) &&
      rest.act !== 'chat' &&
      (!KEEPING.includes(rest.act) || isGreeting(leadIn, rest))
    trimmed.push(await withoutAside(drops ? rest : await byItsEnd(reading, read), read))
  }
  return trimmed
}

/** "How many did I book, go on, be honest" asks nothing with its last words. */
async function withoutAside(reading: Reading, read: Classify): Promise<Reading> {
  const [rest, aside] = await read(
    KEEPING.includes(reading.act) || reading.act === 'chat' ? [] : (asideOf(reading.said) ?? []),
  )
  const isIdle = aside && aside.chances.chat + aside.chances['ask-more'] >= CLEARLY
  return rest && isIdle && rest.act === reading.act ? withoutAside(rest, read) : reading
}

/** A long lead-up outweighs the question that it leads to, and would be kept as a note. */
async function byItsEnd(reading: Reading, read: Classify): Promise<Reading> {
  const closing = closingQuestionOf(reading.said)
  const mayBeKept = reading.kind === 'tell' || reading.act === 'ask'
  if (mayBeKept && [reading.said, closing ?? ''].some(isInverted))
    return recast(reading, ['tell', 'tell-demand'], 'ask')
  const [question] = await read(closing && reading.act === 'tell' ? [closing] : [])
  return question?.act === 'ask' && question.probability >= CLEARLY ? asQuestion(reading) : reading
}

function isGreeting({ said, chances }: Reading, rest: Reading): boolean {
  // In "Odile, she has moved" the first word says who.
  if (/^(?:s?he|they|his|her|their)(?:'?s)?\b/i.test(rest.said)) return false
  return (
    chances.chat >= CLEARLY && !isNegated(said) && !['Adverb', 'Person'].some((kind) => firstWord(said)?.tags.has(kind))
  )
}

function isChatter(reading: Reading): boolean {
  return reading.chances.chat + reading.chances['forget-last'] > 1 / 2
}

function withoutChatter(readings: Reading[]): Reading[] {
  // Before a whole question, "Tax time, groan." follows nothing up.
  const isIdle = (reading: Reading, at: number): boolean =>
    isChatter(reading) ||
    (reading.kind === 'ask-follow-up' && !hasQuestionForm(reading.said) && readings[at + 1]?.kind === 'ask')
  const asks = readings.some((reading) => !isChatter(reading) && !KEEPING.includes(reading.act))
  return readings.filter((reading, at) => (asks ? !isIdle(reading, at) : reading.kind !== 'chat'))
}

/** Sentences that tell are one note, and a sentence that is no clear note belongs to the question beside it. */
async function joinAlike(readings: Reading[], read: Classify): Promise<Reading[]> {
  const groups: Reading[][] = []
  for (const reading of readings) {
    const last = groups.at(-1)?.at(-1)
    if (last && belongTogether(last, reading)) groups.at(-1)?.push(reading)
    else groups.push([reading])
  }
  return Promise.all(
    groups.map(async ([first, ...others]) => {
      if (!first) throw new RangeError('A group has a first reading.')
      if (others.length === 0) return first
      const said = [first, ...others].map((reading) => reading.said).join(first.act === 'tell' ? '\n' : ' ')
      const [joined = first] = await read([said])
      const asks = first.act !== 'compare' && [first, ...others].some(({ act }) => act === 'ask')
      return asks ? asQuestion(joined) : joined.act === first.act ? joined : { ...first, said }
    }),
  )
}

function belongTogether(a: Reading, b: Reading): boolean {
  // What follows a comparison gives its points: "Put them side by side. Price and size".
  if (a.act === 'compare') return b.act === 'ask' || b.act === 'compare' || b.probability < CLEARLY
  if (a.act === b.act) return a.act !== 'ask' || [a, b].some(({ kind }) => kind === 'ask-world')
  // "Guest wants to bring a dog. Fee?" sets out the case that it asks about.
  if (a.act === 'tell' && b.kind === 'ask-follow-up' && !canState(b.said) && !speaksOfSelf(a.said)) return true
  const remark = [a, b].find(({ act }) => act === 'tell')
  return remark !== undefined && chanceOf(remark, 'tell') < CLEARLY && [a, b].some(({ act }) => act === 'ask')
}
