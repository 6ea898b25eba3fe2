import { isNegated } from '#language/negation.ts'
import { plain } from '#language/plain.ts'
import { speaksOfSelf } from '#language/tag.ts'
import { chanceOfSort, cosineOf, type Gist, type Reader, sharedTopic } from '../reading/reader.ts'
import { has, isSameTerm, type Term, wordsOf } from '../reading/terms.ts'
import WEIGHTS from './updates.json' with { type: 'json' }
import { type Features, mean, oddsOf } from './weigh.ts'

/** What the older note is: something that holds, that is to be done, that is to come, or that happened. */
export type Standing = 'state' | 'to-do' | 'appointment' | 'happened'

const ONE_OF_MANY = /^(?:friend|mate|pal|colleague|coworker|cousin|neighbou?r)$/
const ADDS = /\b(?:also|another|as well|too|second)\b/

/** The probability that the newer note replaces, ends, moves or completes the older. */
export async function chanceOfUpdating(older: Gist, standing: Standing, newer: Gist, reader: Reader): Promise<number> {
  const odds = oddsOf(WEIGHTS, reader.embedder?.id, await updateFeatures(older, standing, newer, reader))
  return odds / (1 + odds)
}

export async function updateFeatures(older: Gist, standing: Standing, newer: Gist, reader: Reader): Promise<Features> {
  const [before, after] = [matterOf(older), matterOf(newer)]
  const [kept, repeated] = [await reader.likeness(before, newer.terms), await reader.likeness(after, older.terms)]
  const acts = chanceOfActing(newer, standing)
  const cosine = cosineOf(older, newer)
  const overlap = Math.max(mean(kept), mean(repeated))
  const best = Math.max(0, ...kept)
  const topic = standing === 'state' ? sharedTopic(older, newer) * (1 - otherPerson(older, newer)) : 0
  const sharesName = older.terms.some(
    (term) => term.kind !== 'word' && term.kind !== 'relation' && has(newer.terms, term),
  )
  const isState = Number(standing === 'state')
  const sameWords = before.length > 0 && kept.every((like) => like === 1) && repeated.every((like) => like === 1)
  const matterCosine = await reader.nearness(wordsOf(before), [wordsOf(after)])
  // "Ordered envelopes" shares only its verb with "order toner".
  const things = standing === 'to-do' && before.length > 1 ? kept.slice(1) : kept
  const [thing, allThings] = [Math.max(0, ...things), mean(things)]
  const isAgenda = Number(standing === 'to-do' || standing === 'appointment')
  const isDenied = isNegated(older.text) !== isNegated(newer.text)
  const both = (kinds: Term['kind'][]): boolean =>
    [older, newer].every(({ terms }) =>
      terms.some((term) => kinds.includes(term.kind) && !(has(older.terms, term) && has(newer.terms, term))),
    )
  return {
    cosine,
    matterCosine,
    actsOnMatter: acts * matterCosine,
    agenda: isAgenda,
    agendaThing: isAgenda * Number(thing === 1),
    agendaThings: isAgenda * allThings,
    agendaPerson: isAgenda * acts * Number(older.people.some((person) => has(newer.terms, person))),
    onlyVerb: Number(things !== kept && kept[0] === 1 && thing < 1),
    sameWords: Number(sameWords),
    otherFigure: isState * best * Number(both(['figure'])),
    otherName: isState * acts * best * Number(both(['name', 'rare'])),
    namesOldValue: isState * acts * Number(sharesName) * (1 - older.another),
    newSubject: isState * Number(hasAnotherSubject(older, newer)),
    adds: Number(ADDS.test(plain(newer.text))),
    notYet: Number(standing === 'to-do' && isDenied) * (1 - newer.sorts.cancellation),
    oldAndNew: Number(namesBothFigures(older, newer)) * Math.max(overlap, Number(sharesName)),
    overlap,
    acts,
    topic,
    actsOnCosine: acts * cosine,
    actsOnOverlap: acts * overlap,
    actsOnWord: acts * best,
    actsOnName: acts * Number(sharesName),
    actsOnAgenda: acts * thing * isAgenda,
    topicValue: topic * Number([older, newer].every(({ terms }) => terms.some(isProper))),
    actsOnTopic: acts * topic,
    nothingShared: Number(best < 1 && !sharesName) * (1 - topic),
    otherTopic: isState * Math.max(0, (1 - older.topics.other) * (1 - newer.topics.other) - topic),
    sameSubject: isState * Number(hasSameSubject(older, newer)),
    newFigure: isState * Number(sameWords && [older, newer].every(({ text }) => /\d/.test(text))),
    denied: isState * overlap * Number(isDenied),
    contrast: Number(contrasts(older.terms, newer.terms)) * (1 - topic),
    otherPerson: otherPerson(older, newer) * (isState ? 1 : 1 / 2),
    onlyThePerson: Number(older.people.some((person) => has(newer.terms, person)) && best < 1 / 2) * (1 - isAgenda),
    dropsSelf: Number(speaksOfSelf(older.text) && !speaksOfSelf(newer.text)) * (1 - acts),
    formerly: Number(/\bused to\b/.test(plain(newer.text))),
    bothDeny: Number(isNegated(older.text) && isNegated(newer.text)),
    mayBeTwo: Number([older, newer].every(isAboutOneOfMany)) * (1 - acts),
    unnamed: Number(!sharesName) * newer.another * (1 - acts),
    bothEnd: older.sorts.ending * newer.sorts.ending,
    likings: older.sorts.preference * newer.sorts.preference,
    decisions: older.sorts.decision * chanceOfSort(newer, 'decision', 'change', 'move') * overlap,
    remark: newer.sorts.remark,
    happened: Number(standing === 'happened'),
  }
}

/** As in "18, not 16" and "up from 16 to 18". */
function namesBothFigures(older: Gist, newer: Gist): boolean {
  const figures = newer.terms.filter(({ kind }) => kind === 'figure')
  return [true, false].every((isOld) => figures.some((figure) => has(older.terms, figure) === isOld))
}

function isProper({ kind, capitalised }: Term): boolean {
  return kind === 'rare' || kind === 'name' || capitalised === true
}

/** "My friend" is not the same friend each time. */
function isAboutOneOfMany({ people }: Gist): boolean {
  return people.length > 0 && people.every(({ word }) => ONE_OF_MANY.test(word))
}

function matterOf({ terms, people }: Gist): Term[] {
  return terms.filter((term) => term.kind !== 'figure' && !people.includes(term))
}

/** That the note is of a sort that does something to one of this standing. */
function chanceOfActing(note: Gist, standing: Standing): number {
  const changes = chanceOfSort(note, 'change', 'correction', 'ending', 'move', 'cancellation')
  return standing === 'to-do'
    ? changes + chanceOfSort(note, 'completion', 'event')
    : changes + note.sorts.completion / 2
}

/** "Nadia has put her rate up" is about Nadia, unless she is in the older note or is now "our" something. */
function hasAnotherSubject(older: Gist, { text, terms: [first] }: Gist): boolean {
  const said = plain(text).replace(/^my /, '')
  if (!first || first.kind === 'word' || first.kind === 'figure' || !said.startsWith(first.word)) return false
  return !has(older.terms, first) && !/\b(?:i|me|my|we|us|our)\b/.test(said)
}

function otherPerson(older: Gist, newer: Gist): number {
  const [first, second] = [older, newer].map(({ people }) => people.filter(({ kind }) => kind !== 'relation')[0])
  const shared =
    older.people.some((person) => has(newer.terms, person)) || newer.people.some((person) => has(older.terms, person))
  const twoNames = first && second && !has(newer.terms, first) && !has(older.terms, second)
  if (shared) return twoNames ? Math.min(older.another, newer.another) : 0
  const bothNamed = older.people.length > 0 && newer.people.length > 0
  return bothNamed ? Math.max(older.another, newer.another) : Math.abs(older.another - newer.another)
}

/** Both have the form "X is Y" with the same X, and each Y is a name or a figure, or X picks out one thing. */
function hasSameSubject(older: Gist, newer: Gist): boolean {
  const [first, second] = [older, newer].map(({ text, terms }) => {
    const [subject = '', value] = plain(text).split(/ (?:is|are) |: | = /)
    const own = value === undefined ? [] : terms.filter(({ word }) => subject.includes(word))
    const [lead] = terms.filter((term) => !own.includes(term))
    return {
      own,
      place: /^(?:in|on|at|under|behind) /.test(value ?? ''),
      kind: lead?.kind === 'rare' ? 'name' : lead?.kind,
    }
  })
  if (!first || !second || first.own.length === 0) return false
  const same = first.own.length === second.own.length && first.own.every((term) => has(second.own, term))
  const alike = first.place === second.place && first.kind === second.kind
  return same && alike && (first.kind !== 'word' || first.place || first.own.length > 1)
}

/** "The gas bill" and "the water bill": a shared word, with another word before it in each. */
function contrasts(older: Term[], newer: Term[]): boolean {
  return older.some((term, at) => {
    const [mine, theirs] = [older[at - 1], newer[newer.findIndex((other) => isSameTerm(other, term)) - 1]]
    return (
      mine &&
      theirs &&
      at > 0 &&
      [mine, theirs].every(({ kind }) => kind !== 'figure') &&
      !has(newer, mine) &&
      !has(older, theirs)
    )
  })
}
