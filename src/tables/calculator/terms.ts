import { findPeriods } from '#language/find-period.ts'
import { plain } from '#language/plain.ts'
import { contentTerms } from '#language/terms.ts'
import { unitNamed } from '#language/units.ts'
import { blank, operandsIn } from './operands.ts'
import type { Given, Operand, Sources } from './types.ts'

/** Words that are an operation and its second figure at once. */
const SHORTHAND: [RegExp, string][] = [
  [/\b(?:double[ds]?|twice)\b/, 'times 2'],
  [/\b(?:triple[ds]?|treble[ds]?)\b/, 'times 3'],
  [/\btime (?:and|n) (?:a )?half\b/, 'times 1.5'],
  [/\b(?:halve[ds]?|(?:in|by) half|half(?= (?:that|it|this)\b))/, 'divided by 2'],
]
const POINTING =
  /\b(?:that|it|this|those|them|the (?:total|answer|result))\b(?: (?:figure|amount|number|sum|total|price))?/
const OWN =
  /\b(?:my|our|(?<=\b(?:plus|minus|less|times) )the(?! (?:total|answer|result)\b)) [a-z' ]+?(?= (?:times|x|plus|minus|less|divided|split|for|over|by|with|comes?|is|would|what|at)\b|[^a-z' ]|$)/
const OF_SUMS = new Set(
  contentTerms(
    'x times plus minus less add take off away divided split shared between ways multiply vat now ok please over each',
  ),
)
/** The standard rate in the United Kingdom. */
export const VAT = 20

export function lacksVatRate(text: string): boolean {
  return (
    /\bvat\b/.test(text) &&
    !/(?:%|per ?cent)(?: \w+)?? vat|vat\W*(?:\w+ ){0,4}[\d.]+ ?(?:%|per ?cent)/.test(text.replace(/% off/, ''))
  )
}

/** How many words it has beside those of arithmetic and units. */
export function strayWords(text: string): number {
  return contentTerms(blank(text, operandsIn(text), ' ')).filter((term) => !OF_SUMS.has(term) && !unitNamed(term))
    .length
}

export const isBare = (text: string): boolean => strayWords(text) === 0

/** Writes out what is said in short, so that every figure of the sum is in the text. */
export function spelledOut(text: string): string {
  const spaced = text
    .replace(/(?<=[\d)]|^| )x(?= ?[\d£$€(])/g, ' x ')
    .replace(/(?<=\d) ?x\b/g, ' x')
    .replace(/\s+/g, ' ')
    .trim()
  const counted = spaced
    .replace(/(?<=\d out of \d+) (?=per ?cent|%)/, ' as a ')
    .replace(/\ba (fiv|tenn)er\b/g, (_, note) => (note === 'fiv' ? '£5' : '£10'))
    .replace(/\bme and (?:my )?(\d+)\b/, (_, others) => String(Number(others) + 1))
  const long = SHORTHAND.reduce(
    (said, [short, full]) => (short.test(said) ? `${said.replace(short, '').replace(/[ ?]+$/, '')} ${full}` : said),
    counted,
  )
  return lacksVatRate(long) ? long.replace(/\bvat\b/, `${VAT}% vat`) : long
}

/** "And 12%?" or "what about 5 of us" asks for the last sum again, with the figure or the date of that kind changed. */
export function repeated(said: string, last: Given | undefined): string | undefined {
  const [, rest = ''] =
    /^(?:(?:ok|and|n|or|what about|how about|same for|same with|now|for|at|with|if it is|what if it is|make it|to|until|till?),? )+(.+?)(?: instead| then)?\??$/.exec(
      plain(said),
    ) ?? []
  const before = plain(last?.said ?? '')
  if (!rest || !before) return undefined
  const [date] = findPeriods(rest, 0, 'future')
  const old = findPeriods(before, 0, 'future').at(-1)
  if (date?.words === rest) return old && before.replace(old.words, rest)
  const [figure, other] = operandsIn(rest)
  if (!figure || other || figure.start > 0 || !/^(?: (?:of us|people|ways))?$/.test(rest.slice(figure.end)))
    return undefined
  const unlike = ({ unit, currency, value }: Operand): number =>
    Number((unit === '%') !== (figure.unit === '%')) * 100 +
    Number(Boolean(figure.unit && unit !== figure.unit) || Boolean(figure.currency && !currency)) * 10 +
    Math.abs(Math.log(Math.abs(value / figure.value)) || 0)
  const [changed] = operandsIn(before).sort((a, b) => unlike(a) - unlike(b))
  if (!changed) return undefined
  const own = before.slice(changed.start, changed.end)
  const given =
    figure.unit || figure.currency ? rest.slice(0, figure.end) : own.replace(/\d[\d.,]*|^[a-z]+/, String(figure.value))
  return before.slice(0, changed.start) + given + before.slice(changed.end)
}

/** Adds the figure that the message points to: the last answer's, or that of a note such as "my day rate". */
export async function withBorrowed(text: string, operands: Operand[], sources: Sources): Promise<Operand[]> {
  const rest = blank(text, operands)
  const own = await ownFigure(rest, operands, sources)
  // "Times my day rate" borrows both of its figures.
  const [left, known] = own ? [blank(rest, [own]), [...operands, own]] : [rest, operands]
  const other =
    own && operands.length > 0 ? undefined : (pointedAt(left, known, sources) ?? (await leftOut(left, known, sources)))
  return [...known, ...(other ? [other] : [])].sort((a, b) => a.start - b.start)
}

async function ownFigure(rest: string, operands: Operand[], { noted }: Sources): Promise<Operand | undefined> {
  const own = OWN.exec(rest)
  // "Putting my rate up to 45" changes the note, and does no sum with it.
  if (
    !own ||
    /\b(?:up|down|now|is|be|to) (?:to )?_/.test(rest.slice(own.index)) ||
    (operands.length > 1 && !/\b(?:at|x|times|of|plus) $/.test(rest.slice(0, own.index)))
  )
    return undefined
  const figure = (await noted(own[0]))?.figure ?? (await noted(rest.replaceAll('_', '')))?.figure
  return figure && { ...figure, start: own.index, end: own.index + own[0].length }
}

/** In "86 miles at 45p, what does that come to" the word stands for no figure. */
function pointedAt(rest: string, operands: Operand[], { last }: Sources): Operand | undefined {
  const pointer = POINTING.exec(rest)
  if (!pointer || !last?.figure) return undefined
  const [start, end] = [pointer.index, pointer.index + pointer[0].length]
  const joinsIn =
    /^ (?:plus|minus|less|times|x|divided|split|by|[-+*/])/.test(rest.slice(end)) ||
    /\b(?:to|off|from|of|add|split|divide|multiply) $/.test(rest.slice(0, start))
  return operands.length < 2 || (joinsIn && start < (operands[1]?.start ?? 0))
    ? { ...last.figure, context: last.text, start, end }
    : undefined
}

/** "3 months rent" takes its second figure from a note, and "times 3" its first from the last answer. */
async function leftOut(rest: string, operands: Operand[], { last, noted }: Sources): Promise<Operand | undefined> {
  if (operands.length > 1 || OWN.test(rest) || POINTING.test(rest)) return undefined
  const words = rest.replaceAll('_', '')
  const figure = contentTerms(words).some((term) => !OF_SUMS.has(term)) ? (await noted(words))?.figure : undefined
  return figure
    ? { ...figure, start: rest.length, end: rest.length }
    : last?.figure && { ...last.figure, context: last.text, start: 0, end: 0 }
}
