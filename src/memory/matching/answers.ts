import { findPeriods } from '#language/find-period.ts'
import { figuresIn } from '#language/numbers.ts'
import { plain } from '#language/plain.ts'
import { findRepeat } from '#language/time/find-repeat.ts'
import { chanceOfSort, cosineOf, type Gist, type Reader, sharedTopic } from '../reading/reader.ts'
import { clausesOf } from '../reading/split.ts'
import { has, type Term, wordsOf } from '../reading/terms.ts'
import WEIGHTS from './answers.json' with { type: 'json' }
import { type Features, mean, oddsOf } from './weigh.ts'

/** The user is a party to it, though it may start with someone else: "Wen does our payroll". */
const INVOLVES_USER = /\b(?:i|me|us|we|our)\b|\S+ \S+ my\b/

const ASKS_WHEN = /\bwhens?\b|\b(?:wh?[ao]t|which) (?:time|day|date|night|evening)\b/
const MOST_CLAUSES = 6
const LIKE_WORD = 0.4

/** For each note, the probability that it is the one that answers the question. What is left over is that none does. */
export async function chancesOfAnswering(question: Gist, notes: Gist[], reader: Reader): Promise<number[]> {
  const all = await answerFeatures(question, notes, reader)
  const odds = all.map((features) => oddsOf(WEIGHTS, reader.embedder?.id, features))
  const total = odds.reduce((sum, one) => sum + one, 1)
  return odds.map((one) => one / total)
}

export async function answerFeatures(question: Gist, notes: Gist[], reader: Reader): Promise<Features[]> {
  const matter = question.terms.filter((term) => !question.people.includes(term))
  const speaksOfSelf = question.people.length === 0 && /\b(?:i|my|we|our)\b/.test(plain(question.text))
  const all: Features[] = []
  for (const note of notes) {
    const likeness = await reader.likeness(matter, note.terms)
    const topic = sharedTopic(question, note)
    const { asksOfAnother, tellsOfAnother } = strangers(question, note)
    all.push({
      cosine: cosineOf(question, note),
      matterCosine: await reader.nearness(wordsOf(matter), [
        wordsOf(note.terms.filter((term) => !note.people.includes(term))),
      ]),
      clauseCosine: await reader.nearness(question.text, clausesOf(note.text).slice(0, MOST_CLAUSES)),
      sameWords: mean(likeness.map((like) => Number(like === 1))),
      likeWords: Math.max(topic, mean(likeness, 1 / 2)),
      bestWord: Math.max(topic, ...likeness),
      worstWord: Math.max(topic, Math.min(...likeness, matter.length > 0 ? 1 : 1 / 2)),
      wordsMissed: ((1 - topic) * Math.min(3, likeness.filter((like) => like < 0.3).length)) / 3,
      rareMissed: Number(matter.some(({ kind }, place) => kind === 'rare' && (likeness[place] ?? 0) < 0.4)),
      samePerson: Number(question.people.some((person) => has(note.terms, person))),
      asksOfAnother,
      tellsOfAnother,
      theirOwn: Number(speaksOfSelf && /\b(?:i|my|we|our)\b/.test(plain(note.text))),
      notTheirOwn: Number(speaksOfSelf) * tellsOfAnother,
      topic,
      otherTopic: Math.max(0, 1 - question.topics.other - topic),
      topicUnasked: Math.max(0, 1 - note.topics.other - topic),
      lacksValue: Number(lacksValue(question.text, note.text)),
      errand: chanceOfSort(note, 'to-do', 'completion', 'cancellation', 'remark'),
      occasion: chanceOfSort(note, 'appointment', 'move') * Number(!ASKS_WHEN.test(plain(question.text))),
      lacksName: Number(lacksName(question, note)),
    })
  }
  return all
}

/** "Who" wants a name that the question does not have. */
function lacksName(question: Gist, note: Gist): boolean {
  const isNew = (term: Term): boolean =>
    term.kind !== 'figure' && (term.kind !== 'word' || term.capitalised === true) && !has(question.terms, term)
  return /^whos?\b|\b(?:name|called)\b/.test(plain(question.text)) && !note.terms.some(isNew)
}

/** Whether the note has a word for each thing that the question names, and is about the same person. */
export async function coversQuestion(question: Gist, note: Gist, reader: Reader): Promise<boolean> {
  const likeness = await reader.likeness(question.terms, note.terms)
  const { asksOfAnother, tellsOfAnother } = strangers(question, note)
  const hasMatter = sharedTopic(question, note) > 1 / 2 || likeness.every((like) => like >= LIKE_WORD)
  // In a note on two people, the words do not show whose the matter is.
  const isShared =
    note.people.some((person) => person.kind === 'name' && !has(question.terms, person)) && question.people.length > 0
  return hasMatter && !isShared && Math.max(asksOfAnother, tellsOfAnother) < 1 / 2
}

/** How likely it is that the question is about someone whom the note is not, and the other way round. */
function strangers(question: Gist, note: Gist): { asksOfAnother: number; tellsOfAnother: number } {
  const isNamed = question.people.some((person) => has(note.terms, person))
  const owners = [...note.people, ...note.terms.slice(0, 1)]
  const isAsked = isNamed || owners.some((owner) => has(question.terms, owner))
  const asksWho = /^(?:who|which \w+ (?:is|has|can))\b/.test(plain(question.text))
  return {
    asksOfAnother: isNamed
      ? 0
      : question.people.length > 0
        ? Math.max(0.7, question.another)
        : isAsked
          ? 0
          : question.another / 2,
    tellsOfAnother: isAsked
      ? 0
      : note.another * (asksWho || INVOLVES_USER.test(plain(note.text).replace(/^my /, '')) ? 0.3 : 1),
  }
}

/** "My birthday" is not "my mother's birthday". */
export function isAnothersThing(question: Gist, note: Gist): boolean {
  const [, thing] = /\b(?:my|our) (\p{L}+)(?!['\p{L}])/u.exec(plain(question.text)) ?? []
  if (!thing || question.people.length > 0) return false
  const [, owner] = new RegExp(`(\\p{L}+?)'?s ${thing}\\b`, 'u').exec(plain(note.text)) ?? []
  return owner !== undefined && note.people.some(({ word }) => word === owner || word === `${owner}s`)
}

/** "How much" wants a figure, and "when" a time. */
function lacksValue(question: string, note: string): boolean {
  const asked = plain(question)
  const hasFigure = figuresIn(note).length > 0
  if (/\bhow (?:much|many|old)\b|\b(?:number|code|size)\b/.test(asked)) return !hasFigure
  const isTimed = findPeriods(note, Date.now(), 'future').length > 0 || findRepeat(note) !== undefined
  return ASKS_WHEN.test(asked) && !isTimed && !hasFigure
}
