import { plain } from '#language/plain.ts'
import { hasTag, tag, type Word } from '#language/tag.ts'

/** The first that fits a word stands for it. */
const CLASSES = [
  'Date',
  'Value',
  'QuestionWord',
  'PastTense',
  'Gerund',
  'Infinitive',
  'Verb',
  'Adjective',
  'Adverb',
  'Possessive',
]
const WISHES = ['want', 'need', 'would', 'wonder', 'look', 'try', 'know', 'help', 'please', 'you']
const LONGEST = 400
const LONGEST_SUBJECT = 5

const QUESTION_WORD = /^(?:wh?[ao]ts?|wh(?:o|ere|en|y)s?|hows?|which|whose)$/

/** The "who" of "Ann, who lives next door, has a key" asks nothing. */
const RELATIVE_CLAUSE = /, (?:who|whose|which) [^,?]+,/

const wordsOf = (text: string): Word[] => tag(plain(text.slice(0, LONGEST)).replace(RELATIVE_CLAUSE, ''))
const isHelper = (word?: Word): boolean => hasTag(word, 'Copula', 'Modal', 'Auxiliary') || word?.root === 'do'

/** It has a question mark, a question word, or a verb before its subject. */
export function hasQuestionForm(text: string, words: Word[] = wordsOf(text)): boolean {
  const opensQuestion = (word: Word, at: number): boolean => {
    const [before, after] = [words[at - 1], words[at + 1]]
    if (isHelper(word))
      return (
        !before || (hasTag(after, 'Pronoun', 'There') && !hasTag(after, 'Possessive') && !hasTag(before, 'Pronoun'))
      )
    if (before && word.text === 'when' && hasTag(after, 'Pronoun')) return false
    // "The man who does the hedge is Tom" goes on to its own verb.
    const goesOn =
      !isHelper(after) || after?.root === 'do' ? words.slice(at + 2).some((one) => hasTag(one, 'Copula')) : false
    if (word.text === 'who' && hasTag(before, 'Noun') && !hasTag(before, 'Pronoun') && goesOn) return false
    // Not the "where" of "so I know where the car is".
    return (
      QUESTION_WORD.test(word.text) &&
      !(hasTag(before, 'Verb', 'Preposition') && hasTag(after, 'Determiner', 'Pronoun'))
    )
  }
  const endsInverted = words.some(({ written }, at) => written.endsWith(', ') && opensInverted(words.slice(at + 1)))
  return text.includes('?') || endsInverted || words.some(opensQuestion)
}

const SUBJECT = /^(?:i|we|he|she|they|there)$/

/**
 * It opens with a verb before its subject, in a way that only a question does. "Do the bins" and "is the key holder"
 * are not such, and nor is "can you", which as often asks for something to be kept.
 */
export function isInverted(clause: string): boolean {
  return opensInverted(wordsOf(clause))
}

function opensInverted([verb, subject, ...rest]: Word[]): boolean {
  if (!verb || !subject || rest.length === 0) return false
  if (!isHelper(verb)) return /^(?:where|when|why|how)$/.test(verb.text) && isHelper(subject)
  if (SUBJECT.test(subject.text)) return true
  if (hasTag(verb, 'Copula') || verb.text === 'does') return /^(?:it|that)$/.test(subject.text)
  return (
    hasTag(verb, 'Modal') && /^(?:it|that|this|the|my|our|his|her|their)$/.test(subject.text) && verb.text !== 'may'
  )
}

/** It opens with a subject and its verb, and has no question in it, no wish and no "you". */
export function declares(text: string): boolean {
  const words = wordsOf(text)
  const verb = words.findIndex((word) => hasTag(word, 'Verb'))
  const hasSubject = verb <= LONGEST_SUBJECT && hasTag(words[verb - 1], 'Noun') && !hasTag(words[verb], 'Gerund')
  const [opening = ''] = text.split(', which ')
  return (
    hasSubject &&
    (/[.!]$/.test(text) || isMainVerb(words, verb)) &&
    !hasQuestionForm(opening) &&
    !/[\n:?]/.test(text) &&
    !words.some(({ root }) => WISHES.includes(root))
  )
}

/** In "miles driven in May" and "present for Mum" the verb only names a thing. */
function isMainVerb(words: Word[], at: number): boolean {
  const [verb, next] = [words[at], words[at + 1]]
  return (
    isHelper(verb) ||
    (next !== undefined && Boolean(verb?.text.endsWith('s'))) ||
    hasTag(words[0], 'Pronoun', 'Determiner') ||
    /^(?:my|our)$/.test(words[0]?.text ?? '') ||
    hasTag(next, 'Determiner', 'Possessive', 'Pronoun', 'Value')
  )
}

/** It has a verb or a value. A bare "fee for a new key" has nothing to tell. */
export function canState(text: string): boolean {
  return wordsOf(text).some((word) => hasTag(word, 'Verb', 'Value', 'Date'))
}

/**
 * A message with its subject matter taken out: "second signatory is Marian" becomes "adjective noun is noun". What it
 * lacks is spelled out too, since a statement is known mostly by having no question in it.
 */
export function shapeOf(text: string, common: ReadonlySet<string>): string {
  const words = wordsOf(text)
  const classOf = ({ text: word, tags }: Word): string =>
    common.has(word) ? word : `x${CLASSES.find((name) => tags.has(name)) ?? 'noun'}`
  const classes = words.map(classOf).filter((one, at, all) => one !== all[at - 1])
  const hasClause = words.some(
    (word, at) =>
      hasTag(word, 'Copula', 'PresentTense', 'PastTense') &&
      !hasTag(word, 'Infinitive', 'Gerund') &&
      hasTag(words[at - 1], 'Noun'),
  )
  const hasValue = words.some((word) => hasTag(word, 'Value', 'Date'))
  const marks = [hasQuestionForm(text, words), hasClause, hasValue].map(
    (has, at) => `${has ? 'has' : 'no'}${'abc'[at]}`,
  )
  return [...classes, 'end', marks.join(''), ...marks].join(' ') + (text.endsWith('?') ? '?' : '')
}
