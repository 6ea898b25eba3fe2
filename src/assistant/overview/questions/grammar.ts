import { hasTag, tag, type Word } from '#language/tag.ts'

const CLAUSE_NUMBER = /^\(?(?:\d+(?:\.\d+)*|[a-z]|[ivx]+)[.)]?\s+(?=\p{Lu})/u
const MOST_WORDS = { subject: 7, predicate: 7 }
/** What a document says to its reader, the reader asks of themselves. */
const TURNED: Record<string, string> = {
  you: 'I',
  yourself: 'myself',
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
  'above',
  'below',
  'clause',
  'which',
  'who',
]

export function withoutClauseNumber(sentence: string): string {
  return sentence.replace(CLAUSE_NUMBER, '')
}

/** The "This" of "This quotation is valid", which is the document and points to no other sentence. */
function isOwnThis(words: Word[], at: number): boolean {
  return at === 0 && words[0]?.text === 'this' && hasTag(words[1], 'Noun')
}

/** Whether a sentence opens with a word that stands for something in the one before. */
export function pointsBack(sentence: string): boolean {
  const words = tag(sentence.split(' ', 4).join(' '))
  return POINTS_BACK.includes(words[0]?.text ?? '') && !isOwnThis(words, 0)
}

export function trimEnd(words: Word[], drops: (word: Word) => boolean): Word[] {
  return words.slice(0, words.findLastIndex((word) => !drops(word)) + 1)
}

function turnedAt(words: Word[], at: number): string | undefined {
  const [before, text] = [words[at - 1], words[at]?.text ?? '']
  if (isOwnThis(words, at)) return 'the'
  if (text === 'you' && (hasTag(before, 'Verb', 'Preposition') || before?.text === 'to')) return 'me'
  if (before?.text === 'you' && ['are', 'were'].includes(text)) return helperFor(text, 'I')
  return Object.hasOwn(TURNED, text) ? TURNED[text] : undefined
}

/** As they stand in the middle of a question. */
export function textOf(words: Word[]): string {
  return words
    .map((word, at) => {
      const turned = turnedAt(words, at)
      if (turned) return `${turned} `
      const isName = hasTag(word, 'ProperNoun', 'Acronym') || /^\p{Lu}/u.test(words[1]?.written ?? '')
      return at === 0 && (!isName || hasTag(word, 'Determiner')) ? word.written.toLowerCase() : word.written
    })
    .join('')
    .trim()
}

/** It stands alone: nothing in it points to another sentence, and no mark sets a part of it off. */
export function standsAlone(words: Word[]): boolean {
  return words.every(
    ({ text, written }, at) =>
      (!POINTS_BACK.includes(text) || isOwnThis(words, at)) &&
      !/[,;:()[\]"“”–—]|\s-\s|['’](?:re|ll|ve|d)\b/.test(written),
  )
}

export function isNounPhrase(words: Word[]): boolean {
  const fits = (word: Word, at: number): boolean =>
    hasTag(word, 'Noun', 'Adjective', 'Determiner', 'Possessive', 'Ordinal') ||
    (at > 0 && ['of', 'for', 'and'].includes(word.text)) ||
    (hasTag(word, 'Gerund') && ['of', 'for'].includes(words[at - 1]?.text ?? ''))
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
  // In "is based on the size of cars registered", what comes next belongs to "registered".
  const endsInOtherVerb = hasTag(rest.at(-1), 'PastTense', 'Participle') && rest.some((word) => hasTag(word, 'Noun'))
  if (
    endsInOtherVerb ||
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
