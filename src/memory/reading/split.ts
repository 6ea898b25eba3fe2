import { findPeriods } from '#language/find-period.ts'
import { sentenceSpans } from '#language/sentences.ts'
import { hasTag, speaksOfSelf, tag } from '#language/tag.ts'
import { isOneDay } from '../agenda/turns.ts'
import { withoutTaskLeadIn } from '../capture/lead-in.ts'
import type { Sort } from './classifiers.ts'
import { chanceOfSort, type Gist, type Reader } from './reader.ts'

/** One thing that a note tells, word for word. */
export interface Fact {
  text: string
  /** Where its own words do not show it, as for an item in a list of to-dos. */
  sort?: Sort
}

interface Piece {
  start: number
  end: number
  /** What stands between it and the piece before: a full stop, a line break, a comma or "and". */
  joint: string
}

const JOINT =
  /(?:[,;]|\s[-–—]|(?<=\p{Ll}{3}|\d)[.!]+)\s+(?:(?:and|plus|also|then|oh and)\s+)*|\s+(?:and|n|&|\+)\s+(?:(?:also|then)\s+)?/giu
/** Of a list of to-dos, which names doing or the list itself, and so no one task. */
const HEADING =
  /^((?:\S+ ){0,5}?(?:to-? ?dos?|do|done|list|jobs|tasks|chores|errands)(?: \w+){0,3})(?::|\s[-–—])\s*(?=\S)/i
const BULLET = /^(?:[-*•]|\d{1,2}[.)]|\[ ?\])\s+/
/** A clause that opens with one of these leans on the one before. */
const LEANS = /^(?:s?he|they|it|its|his|her|their|you|that|which|who|but|so|as|since|because|not)(?:'?s|'?re|'ll)?\b/i
const PLACE = /^(?:under|behind|inside|next to|near|above|below)\b/i
const UPDATES: Sort[] = ['change', 'correction', 'ending', 'move', 'cancellation', 'completion']
const MOST_PIECES = 40

/** A text's clauses, with no regard to whether each makes sense alone. */
export function clausesOf(text: string): string[] {
  return piecesOf(text).map(({ start, end }) => text.slice(start, end))
}

function piecesOf(text: string): Piece[] {
  return sentenceSpans(text).flatMap((sentence) => {
    const pieces: Piece[] = []
    let start = sentence.start + (BULLET.exec(sentence.text)?.[0].length ?? 0)
    let joint = text[sentence.start - 1] === '\n' ? '\n' : '.'
    for (const { index, 0: next } of sentence.text.matchAll(JOINT)) {
      if (sentence.start + index <= start) continue
      pieces.push({ start, end: sentence.start + index, joint })
      start = sentence.start + index + next.length
      joint = next.trim()
    }
    return start < sentence.end ? [...pieces, { start, end: sentence.end, joint }] : pieces
  })
}

/** Cuts a note into its facts, so that a change to one leaves the others standing. In doubt it does not cut. */
export async function splitFacts(told: string, reader: Reader): Promise<Fact[]> {
  const text = await withoutListHeading(told, reader)
  const pieces = piecesOf(text)
  if (pieces.length > MOST_PIECES) return sentenceSpans(text).map((span) => ({ text: span.text }))
  const textOf = ({ start, end }: Piece): string => text.slice(start, end)
  await reader.gists(pieces.map(textOf))
  const facts: (Piece & Pick<Fact, 'sort'>)[] = []
  for (const piece of pieces) {
    const last = facts.at(-1)
    const [left, right] = [await reader.gist(textOf(last ?? piece)), await reader.gist(textOf(piece))]
    const isItem = text !== told && (!last || isListed(right, piece.joint))
    const followsTask = last && (last.sort === 'to-do' || isToDo(left))
    if (isItem || (followsTask && isTask(right, piece.joint))) facts.push({ ...piece, sort: 'to-do' })
    else if (!last || standApart(left, right, piece.joint)) facts.push(piece)
    else last.end = piece.end
  }
  return facts.map((fact) => ({ text: textOf(fact).replace(/\s*\n\s*/g, ' '), sort: fact.sort }))
}

async function withoutListHeading(text: string, reader: Reader): Promise<string> {
  const [heading, name = ''] = HEADING.exec(text) ?? []
  // The day in "To do tomorrow:" must stay with what follows.
  if (!heading || findPeriods(name, Date.now(), 'future').some(isOneDay)) return text
  return (await reader.gist(name)).sorts['to-do'] > 1 / 2 ? text.slice(heading.length) : text
}

/** "I find lectures dull" has a to-do's verb, and no "need to" or "must" after its "I". */
export function isToDo({ text, sort }: Gist): boolean {
  return sort === 'to-do' && (!/^i /i.test(text) || /\b(?:to|must\w*|should|need|owe|gotta|will)\b/i.test(text))
}

function isListed({ text }: Gist, joint: string): boolean {
  return /^[,;\n]/.test(joint) && !LEANS.test(text)
}

function opensWithVerb(text: string): boolean {
  const [, first, second] = tag(`${/^do /i.test(text) ? 'must' : 'to'} ${text.replace(/^to /i, '')}`)
  const takesObject =
    ['Determiner', 'Possessive'].some((kind) => second?.tags.has(kind)) && !first?.tags.has('Preposition')
  return Boolean(second && (takesObject || first?.tags.has('Infinitive')))
}

/** After a to-do, "and email Sam" is another, and "and eggs" is not. */
function isTask(gist: Gist, joint: string): boolean {
  if (LEANS.test(gist.text)) return false
  if (joint === '\n' && !/[.!]$/.test(gist.text) && gist.terms.length <= 2 && gist.sort === 'fragment') return true
  const isOther = chanceOfSort(gist, 'fact', 'event', 'change', 'completion', 'preference', 'ending') > 0.8
  return gist.terms.length > 1 && !isOther && (gist.sort === 'to-do' || opensWithVerb(gist.text))
}

function isDated({ text }: Gist): boolean {
  return findPeriods(text, Date.now(), 'future').length > 0
}

function standApart(left: Gist, right: Gist, joint: string): boolean {
  const isSentence = /^[.!\n]/.test(joint)
  if (leansOn(left, right, isSentence)) return false
  if (isSentence && /^\W*also\b/i.test(`${joint} ${right.text}`) && hasSubstance(right)) return true
  const [leftUpdates, rightUpdates] = [left, right].map((gist) => chanceOfSort(gist, ...UPDATES) > 0.4)
  if (isDated(left) && isDated(right) && right.sorts.fragment < 0.5 && !rightUpdates) return true
  const stands = (gist: Gist): boolean => gist.sorts.fragment < 0.3 && (isSentence || hasSubstance(gist))
  const isOrder = right.sort === 'to-do' && withoutTaskLeadIn(right.text) !== right.text
  // "Their dog bites. Go round the side" is one piece of advice.
  if (!stands(left) || !stands(right) || (right.sort === 'to-do' && !isOrder)) return false
  if (isOrder || (left.sort === 'completion' && right.sort === 'completion' && /and|&/.test(joint))) return true
  // "The van died, I have a Transit now" names the old matter in one half and the new value in the other.
  return !leftUpdates && !rightUpdates && keepsItsSubject(left, right, isSentence)
}

function leansOn(left: Gist, right: Gist, isSentence: boolean): boolean {
  if (LEANS.test(right.text) || left.terms.length === 0 || right.terms.length === 0) return true
  if (/\b(?:his|her|their)\b/i.test(right.text) && left.people.length > 0) return true
  if (right.people.length === 0 && /\b(?:s?he|they)(?:'?s|'?re)?\b/i.test(right.text)) return true
  // A liking goes on with its reasons and its alternatives.
  if (!isSentence && left.sort === 'preference' && !speaksOfSelf(right.text)) return true
  const words = tag(right.text)
  const subject = words.findIndex((word) => hasTag(word, 'Noun'))
  // In "the tyres are new, run them at 55" the first noun of the second half is in the first.
  if (/^(?:it|them|him|her)$/.test(words.find((word) => hasTag(word, 'Noun') && !speaksOfSelf(word.text))?.text ?? ''))
    return true
  // "She does our books, takes no fee" has one subject, and it is not the user.
  const lacksSubject =
    subject !== 0 &&
    words.slice(0, 2).some((word) => hasTag(word, 'Verb')) &&
    !hasTag(words[0], 'Determiner', 'Possessive', 'Adjective')
  const isOfAnother =
    /\b(?:s?he|they)\b/i.test(left.text) || left.terms.some(({ kind }) => kind === 'name' || kind === 'rare')
  return (
    lacksSubject &&
    isOfAnother &&
    !(/^(?:i|we) /i.test(left.text) && hasTag(words[0], 'Infinitive')) &&
    withoutTaskLeadIn(right.text) === right.text &&
    !isDated(right) &&
    right.sort !== 'completion'
  )
}

/** The second half of "Teo lives in Cork and works at a bakery" would seem to be about the user. */
function keepsItsSubject(left: Gist, right: Gist, isSentence: boolean): boolean {
  return (
    left.another < 0.5 || right.people.length > 0 || speaksOfSelf(right.text) || (isSentence && right.another < 0.5)
  )
}

/** Within a sentence, a fact has a verb with something to go with it. "Gate code 1879" may belong to what came before. */
function hasSubstance({ text, terms, sort }: Gist): boolean {
  const words = tag(text)
  const [first] = words
  if (['Value', 'Gerund', 'Preposition'].some((kind) => first?.tags.has(kind)) || PLACE.test(text)) return false
  const hasVerb = words.some(({ tags }) => tags.has('Verb') && !tags.has('Gerund'))
  return sort === 'appointment' || (words.length > 2 && terms.length > 0 && hasVerb)
}
