import { isNegated } from '#language/negation.ts'
import { hasTag, tag, type Word } from '#language/tag.ts'
import { withoutClosingMarks } from '#language/words.ts'
import type { Value } from '../values.ts'
import { invert, isNounPhrase, textOf, trimEnd, withoutClauseNumber } from './grammar.ts'

const LABELLED = /^([^:;.\n]{2,45})(?::| [-–—]) +(?=\S)/
const ASKS: Record<Value['kind'], string> = { money: 'How much', day: 'When', duration: 'How long', number: 'What' }
/** What the word before a day or a length of time makes of the question. */
const AFTER_PREPOSITION: Partial<Record<Value['kind'], Record<string, string>>> = {
  day: { on: 'When', by: 'By when', before: 'By when', from: 'From when', until: 'Until when', for: 'When' },
  duration: { within: 'How soon', for: 'How long', every: 'How often', after: 'When' },
}
/** What may stand between a value and the rest of its clause. */
const HEDGES = ['at least', 'at most', 'up to', 'about', 'the']
const CLOSING_MARKS = /[,.;:)]+(?=\s*$)/
const MOST_WORDS = { noun: 3, label: 5 }

/** The English questions that a value in this sentence answers, each with that value. The tagger errs, so there are few. */
export function questionsFrom(sentence: string, values: Value[]): { text: string; answer: string }[] {
  const text = withoutClauseNumber(sentence)
  const from = sentence.length - text.length
  const own = values.filter(({ start }) => start >= from).map((value) => ({ ...value, start: value.start - from }))
  const words = tag(text)
  return own.flatMap((value) => {
    const at = wordAt(words, value.start)
    const [before, after] = [words.slice(0, at), words.slice(wordAt(words, value.start + value.text.length - 1) + 1)]
    const asked = describesNoun(before, value, after)
      ? fromDescribed(value, after)
      : (fromLabel(text, value) ?? fromNoun(before, value) ?? fromClause(before, value, after))
    return asked ? { text: `${asked}?`, answer: value.text } : []
  })
}

function wordAt(words: Word[], offset: number): number {
  let end = 0
  return words.findIndex(({ written }) => {
    end += written.length
    return offset < end
  })
}

function whatIs(subject: Word[], { kind }: Value): string {
  const verb = hasTag(subject.at(-1), 'Plural') ? 'are' : 'is'
  const isNamedDay = kind === 'day' && subject.at(-1)?.written.startsWith('Day')
  const article = hasTag(subject[0], 'Determiner', 'Possessive') || isNamedDay ? '' : 'the '
  return `${ASKS[kind]} ${verb} ${article}${withoutClosingMarks(textOf(subject))}`
}

/** "A 7 year warranty", "the 10 October meeting". */
function describesNoun(before: Word[], { kind }: Value, after: Word[]): boolean {
  return kind !== 'number' && hasTag(before.at(-1), 'Determiner') && nounsOpening(after).length > 0
}

function fromDescribed(value: Value, after: Word[]): string | undefined {
  const nouns = nounsOpening(after)
  return value.kind === 'day' || after[0]?.text === 'of' ? undefined : whatIs(nouns, value)
}

/** "Monthly rent: £950". */
function fromLabel(text: string, value: Value): string | undefined {
  const [lead, label = ''] = LABELLED.exec(text) ?? []
  const words = tag(label)
  const isPlain = words.length <= MOST_WORDS.label && isNounPhrase(words) && !hasTag(words[0], 'Person')
  // A word alone, such as "Date" or "Ref", mostly labels the document itself.
  return lead?.length === value.start && isPlain && (words.length > 1 || value.kind === 'money')
    ? whatIs(words, value)
    : undefined
}

/** "… pays a security deposit of £1,100". */
function fromNoun(before: Word[], value: Value): string | undefined {
  if (before.at(-1)?.text !== 'of' || value.kind === 'number' || value.kind === 'day') return undefined
  const article = before.findLastIndex((word) => hasTag(word, 'Determiner'))
  const noun = before.slice(article + 1, -1)
  // "A period of" and "a maximum of" name no thing, and a noun that has a word before it mostly does.
  const isNamed = noun.length > 1 || value.kind === 'money'
  return article >= 0 && noun.length <= MOST_WORDS.noun && isNamed && isNounPhrase(noun)
    ? whatIs(noun, value)
    : undefined
}

/** "The tenancy starts on 1 March", "The rent is £950", "Staff get 25 days of holiday". */
function fromClause(before: Word[], value: Value, after: Word[]): string | undefined {
  const lead = withoutHedge(before)
  const preposition = AFTER_PREPOSITION[value.kind]?.[lead.at(-1)?.text ?? '']
  const said = preposition ? lead.slice(0, -1) : lead
  const clause = isNegated(textOf(before)) ? undefined : invert(said)
  // The "up to" of "goes up to" is no hedge.
  if (!clause || (said.at(-1)?.root === 'go' && !preposition)) return undefined
  if (preposition) return `${preposition} ${clause.text}`
  // "Is 45 days overdue" says something else than how long a thing is.
  if (clause.isBare)
    return hasTag(after[0], 'Adjective') && value.kind !== 'money' ? undefined : `${ASKS[value.kind]} ${clause.text}`
  return clause.endsInVerb ? fromObject(clause.text, value, after) : undefined
}

function fromObject(clause: string, value: Value, after: Word[]): string | undefined {
  if (value.kind === 'money') return `How much ${clause}${purposeIn(after)}`
  const counted = nounsOpening(after)
  if (counted.length === 0 || value.kind === 'day') return undefined
  if (value.kind === 'duration') return `How much ${textOf(counted)} ${clause}`
  return /^[\w,]+$/.test(value.text) && hasTag(counted.at(-1), 'Plural')
    ? `How many ${textOf(counted)} ${clause}`
    : undefined
}

function withoutHedge(words: Word[]): Word[] {
  const isPair = HEDGES.includes(
    words
      .slice(-2)
      .map(({ text }) => text)
      .join(' '),
  )
  return trimEnd(isPair ? words.slice(0, -2) : words, (word) => hasTag(word, 'Adverb') || HEDGES.includes(word.text))
}

/** What a length of time or a number is of: the "notice" of "two months’ notice". */
function nounsOpening(words: Word[]): Word[] {
  const nouns: Word[] = []
  for (const word of words[0]?.text === 'of' ? words.slice(1) : words) {
    // The tagger takes the "leave" of "parental leave" for a verb.
    if (hasTag(word, 'Verb')) return []
    if (!hasTag(word, 'Noun', 'Adjective') || hasTag(word, 'Pronoun', 'Possessive')) break
    nouns.push({ ...word, written: word.written.replace(CLOSING_MARKS, '') })
    if (CLOSING_MARKS.test(word.written)) break
  }
  return nouns.length <= MOST_WORDS.noun && hasTag(nouns.at(-1), 'Noun') ? nouns : []
}

/** The " for a lost key" that says what a sum is for. */
function purposeIn([first, ...rest]: Word[]): string {
  const article = hasTag(rest[0], 'Determiner') ? rest.slice(0, 1) : []
  const nouns = first?.text === 'for' ? nounsOpening(rest.slice(article.length)) : []
  return nouns.length > 0 ? ` for ${textOf([...article, ...nouns])}` : ''
}
