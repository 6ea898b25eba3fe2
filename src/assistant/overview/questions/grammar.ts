import { hasTag, type Word } from '#language/tag.ts'

const MOST_WORDS = { subject: 7, predicate: 7 }
/** What a document says to its reader, the reader asks of themselves. */
const TURNED: Record<string, string> = {
  you: 'I',
  your: 'my',
  we: 'they',
  our: 'their',
  us: 'them',
  i: 'they',
  my: 'their',
  me: 'them',
}
const POINTS_BACK = [
  'it',
  'its',
  'this',
  'that',
  'these',
  'those',
  'they',
  'them',
  'their',
  'he',
  'she',
  'his',
  'her',
  'there',
  'such',
  'which',
  'who',
]

export function trimEnd(words: Word[], drops: (word: Word) => boolean): Word[] {
  return words.slice(0, words.findLastIndex((word) => !drops(word)) + 1)
}

/** As they stand in the middle of a question. */
export function textOf(words: Word[]): string {
  return words
    .map((word, at) => {
      if (Object.hasOwn(TURNED, word.text)) return `${TURNED[word.text]} `
      const isName = hasTag(word, 'ProperNoun', 'Acronym') || /^\p{Lu}/u.test(words[1]?.written ?? '')
      return at === 0 && (!isName || hasTag(word, 'Determiner')) ? word.written.toLowerCase() : word.written
    })
    .join('')
    .trim()
}

/** It stands alone: nothing in it points to another sentence, and no mark sets a part of it off. */
function standsAlone(words: Word[]): boolean {
  return words.every(({ text, written }) => !POINTS_BACK.includes(text) && !/[,;:()[\]"“”–—]|\s-\s/.test(written))
}

export function isNounPhrase(words: Word[]): boolean {
  const fits = (word: Word, at: number): boolean =>
    hasTag(word, 'Noun', 'Adjective', 'Determiner', 'Possessive', 'Ordinal') ||
    (at > 0 && ['of', 'for', 'and'].includes(word.text))
  return hasTag(words.at(-1), 'Noun') && words.every(fits) && standsAlone(words)
}

interface Inverted {
  /** "does the tenancy start" for "The tenancy starts". */
  text: string
  /** Nothing follows its "is". */
  isBare: boolean
  /** Its object would come next. */
  endsInVerb: boolean
}

/** The opening of a statement in the order of a question. Undefined unless it is one plain clause. */
export function invert(words: Word[]): Inverted | undefined {
  const at = words.findIndex((word, place) => place > 0 && hasTag(word, 'Verb') && !hasTag(word, 'Gerund'))
  const [subject, verb, rest] = [words.slice(0, at), words[at], words.slice(at + 1)]
  if (!verb || subject.length > MOST_WORDS.subject || rest.length > MOST_WORDS.predicate) return undefined
  const isOneClause = !rest.some(
    (word) =>
      hasTag(word, 'Conjunction', 'Condition', 'QuestionWord', 'Modal', 'Copula', 'Value') &&
      !['be', 'to'].includes(word.text),
  )
  const isWhole = !hasTag(rest.at(-1), 'Preposition', 'Determiner', 'Conjunction') && rest.at(-1)?.text !== 'to'
  if (
    !isNounPhrase(subject) ||
    !standsAlone([verb, ...rest]) ||
    !isOneClause ||
    !isWhole ||
    !/^\p{L}+\s*$/u.test(verb.written)
  )
    return undefined
  const [who, what] = [textOf(subject), textOf([verb, ...rest]).replace(/^\S+\s*/, '')]
  const isHelper =
    hasTag(verb, 'Copula', 'Modal') || (verb.root === 'have' && hasTag(rest[0], 'Participle', 'PastTense'))
  // The tagger has missed the ending of such a verb.
  if (!isHelper && /[^s]s$/.test(verb.root)) return undefined
  // "Meeting held on" has left out its "was".
  if (!isHelper && doFor(verb) === 'did' && !hasTag(subject[0], 'Determiner', 'Possessive', 'Pronoun', 'Person'))
    return undefined
  const parts = isHelper ? [helperFor(verb.text, who), who, what] : [doFor(verb), who, verb.root, what]
  return {
    text: parts.filter(Boolean).join(' '),
    isBare: hasTag(verb, 'Copula') && rest.length === 0,
    endsInVerb: [verb, ...rest].every((word) => hasTag(word, 'Verb') || word.text === 'to'),
  }
}

function helperFor(verb: string, subject: string): string {
  const agreeing: Record<string, string> = subject === 'I' ? { are: 'am', were: 'was' } : { am: 'are' }
  return verb === 'shall' ? 'must' : (agreeing[verb] ?? verb)
}

function doFor(verb: Word): string {
  return hasTag(verb, 'PastTense') ? 'did' : verb.text === verb.root ? 'do' : 'does'
}
