import type { MemoryRow } from '#storage/tables/memories.ts'
import { styleOf } from '../capture/style.ts'
import { type Claim, termsOf } from './claim.ts'
import { RIVALS } from './slots.ts'

export type Relation = 'repeats' | 'replaces' | 'coexists'

export interface Told extends Claim, Pick<MemoryRow, 'label'> {}

/** A rule gives its verdict, or leaves the pair to the next. `similarity` is the cosine of the two statements. */
type Rule = (older: Told, newer: Told, similarity: number) => Relation | undefined

/** With a word such as "now" or "switched", statements this alike are about one thing. */
const ALIKE = 0.55
/** People have many sides, so "My sister is X" does not displace "My sister is Y". */
const MANY_SIDED =
  /\b(?:sister|brother|mother|father|mum|mom|dad|son|daughter|wife|husband|friend|dog|cat|kid|child|cousin|colleagu|neighbou?r|parent|hobbi|pet)$/
const LINKING = /^(?:be|chang|move|went|go|got|get|cost|start|switch)$/
const PURPOSE = / (?:for|as) (.+)/

const shared = (a: string[], b: string[]): string[] => a.filter((term) => b.includes(term))
const covers = (whole: string[], part: string[]): boolean =>
  part.length > 0 && part.every((term) => whole.includes(term))
const sameSet = (a: string[], b: string[]): boolean => covers(a, b) && covers(b, a)
const words = ({ terms, figures }: Claim): string[] =>
  terms.filter((term) => !/^\d/.test(term) && !covers(termsOf(figures.join(' ')), [term]))
const isStance = ({ label }: Told): boolean => label === 'preference'

const repetition: Rule = (older, newer) => {
  if (older.text === newer.text) return 'repeats'
  const alike = older.terms.join() === newer.terms.join() && older.terms.length > 0 && older.negative === newer.negative
  return alike && older.past === newer.past && !newer.adds && isStance(older) === isStance(newer)
    ? 'repeats'
    : undefined
}

const instructions: Rule = (older, newer) => {
  if (older.label !== 'instruction' || newer.label !== 'instruction') return undefined
  const [before, after] = [Object.entries(styleOf(older.text)), new Map(Object.entries(styleOf(newer.text)))]
  if (before.length === 0) return undefined
  // An older instruction stays while any part of it still holds; the newer wins where they differ.
  if (!before.every(([aspect]) => after.has(aspect))) return 'coexists'
  if (before.some(([aspect, value]) => after.get(aspect) !== value)) return 'replaces'
  return before.length === after.size && sameSet(older.terms, newer.terms) ? 'repeats' : 'coexists'
}

const toDos: Rule = (older, newer) => {
  if (older.label !== 'to-do') return newer.label === 'to-do' ? 'coexists' : undefined
  const task = termsOf(
    older.text.replace(/^.*?(?:\bto |must |: )/, '').replace(/ (?:by|before|on|tomorrow|next|this)\b.*/, ''),
  )
  const done = newer.label !== 'to-do' && !/\b(?:not|will|going to)\b/.test(newer.text)
  return done && shared(task, newer.terms).length >= Math.max(2, task.length * 0.6) ? 'replaces' : 'coexists'
}

const ending: Rule = (older, newer) => {
  if (older.negative || newer.ends.length === 0 || (older.subject !== newer.subject && newer.subject !== ''))
    return undefined
  const aboutOther =
    older.subject !== '' && MANY_SIDED.test(older.subject) && !covers(newer.terms, older.subject.split(' '))
  return !aboutOther && shared(newer.ends, older.terms).length > newer.ends.length / 2 ? 'replaces' : undefined
}

const apart: Rule = (older, newer) =>
  newer.adds || newer.past || older.past || older.label === 'event' ? 'coexists' : undefined

const reversal: Rule = (older, newer) => {
  if (older.negative === newer.negative || older.subject !== newer.subject) return undefined
  const [denied, affirmed] = older.negative ? [older, newer] : [newer, older]
  if (covers(affirmed.terms, denied.terms)) return 'replaces'
  return newer.changed && covers(denied.terms, affirmed.terms)
    ? 'replaces'
    : newer.slots.size > 0
      ? undefined
      : 'coexists'
}

const slots: Rule = (older, newer) => {
  const both = [...newer.slots].flatMap(([name, value]) =>
    older.slots.has(name) ? [[older.slots.get(name) ?? [], value] as const] : [],
  )
  if (both.length === 0) return undefined
  if (both.some(([before, after]) => !covers(before, after) && !covers(after, before))) return 'replaces'
  return newer.changed && both.some(([before, after]) => !sameSet(before, after)) ? 'replaces' : 'coexists'
}

const rivals: Rule = (older, newer) => {
  const differ = RIVALS.some((kind) => {
    const [before, after] = [kind.exec(older.text)?.[0], kind.exec(newer.text)?.[0]]
    const rest = (claim: Claim): string[] => termsOf(claim.text.replace(kind, ''))
    const technical = !kind.test('red')
    return before && after && before !== after && (sameSet(rest(older), rest(newer)) || (newer.changed && technical))
  })
  return differ && !isStance(older) && (older.subject === newer.subject || newer.subject === '')
    ? 'replaces'
    : undefined
}

/** "My manager is Priya", then "My manager is Tomas". */
const attribute: Rule = (older, newer) => {
  if (older.subject !== newer.subject) return older.subject && newer.subject ? 'coexists' : undefined
  if (!older.subject || !LINKING.test(older.verb) || !LINKING.test(newer.verb)) return undefined
  if (older.subject.includes('favourit')) return 'replaces'
  if (older.figures.length > 0 && newer.figures.length > 0)
    return sameSet(older.figures, newer.figures) ? 'coexists' : 'replaces'
  if (MANY_SIDED.test(older.subject)) return 'coexists'
  return kindOfValue(older) === kindOfValue(newer) && (newer.changed || kindOfValue(newer) !== 'quality')
    ? 'replaces'
    : undefined
}

function kindOfValue({ value }: Claim): string {
  const opening = /^(?:an?|in|on|at|to|\w+ed \w+|\w+ing)\b/.exec(value)?.[0].replace(/^an$/, 'a')
  if (opening) return opening === 'to' ? 'name' : opening
  return /^(?:very|so|too|quite|not)\b|(?:ful|ous|ive|ble|y|ish|less)$|^(?:great|good|bad|nice|big|small|old|slow|fast|kind|tall|late)$/.test(
    value,
  )
    ? 'quality'
    : 'name'
}

/** "I have two children", then "I have three children". */
const figures: Rule = (older, newer) => {
  if (older.figures.length === 0 || newer.figures.length === 0 || sameSet(older.figures, newer.figures))
    return undefined
  const recurring = /days?\b/.test(newer.text) && older.label !== 'decision'
  if (sameSet(words(older), words(newer)) && (newer.changed || !recurring) && newer.label !== 'event') return 'replaces'
  const overlap = shared(words(older), words(newer)).length
  return newer.changed && overlap > 0 && overlap >= Math.min(words(older).length, words(newer).length) * 0.6
    ? 'replaces'
    : undefined
}

/** "We use Jira for tracking bugs", then "We use Linear for tracking bugs". */
const purpose: Rule = (older, newer) => {
  const [before, after] = [older, newer].map(({ text }) => termsOf(PURPOSE.exec(text)?.[1]?.split(',')[0] ?? ''))
  if (!before?.length || !after?.length) return undefined
  if (!sameSet(before, after)) return shared(before, after).length === 0 ? 'coexists' : undefined
  const chooses = (claim: Told): boolean => claim.label === 'decision' || claim.verb === 'us' || claim.changed
  return chooses(older) && chooses(newer) && !covers(older.terms, newer.terms) ? 'replaces' : undefined
}

const announcedChange: Rule = (older, newer, similarity) => {
  if (/\bprefer/.test(older.text) && sameSet(older.terms, newer.terms)) return 'replaces'
  if (!newer.changed || older.subject !== newer.subject || covers(newer.terms, older.terms)) return undefined
  const topic = shared(older.terms, newer.terms).filter((term) => term !== older.verb && !/^(?:go|us)$/.test(term))
  if (isStance(newer) && !/\bprefer/.test(newer.text)) return undefined
  return similarity >= ALIKE && (topic.length > 0 || older.verb === newer.verb || /switch|migrat/.test(newer.verb))
    ? 'replaces'
    : undefined
}

const RULES = [
  repetition,
  instructions,
  toDos,
  ending,
  apart,
  reversal,
  slots,
  rivals,
  attribute,
  figures,
  purpose,
  announcedChange,
]

/** What a newer statement does to an older one. When no rule is sure, both stay. */
export function relation(older: Told, newer: Told, similarity: number): Relation {
  for (const rule of RULES) {
    const verdict = rule(older, newer, similarity)
    if (verdict) return verdict
  }
  return 'coexists'
}
