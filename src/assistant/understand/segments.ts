import { plain } from '#language/plain.ts'
import { sentenceSpans } from '#language/sentences.ts'
import { tag } from '#language/tag.ts'
import { contentTerms } from '#language/terms.ts'

/** A message's sentences and lines. People who type in lower case still end their sentences. */
export function segmentsOf(text: string): string[] {
  const capitalised = text.replace(/(?<=[.!?] +)[a-z]/g, (letter) => letter.toUpperCase())
  return sentenceSpans(capitalised).map(({ start, end }) => text.slice(start, end))
}

const MOST_CLAUSES = 4

/** The clauses of a request, if it has several. The last are kept, since they say what to put in. */
export function clausesOf(request: string): string[] {
  const clauses = segmentsOf(request)
    .flatMap((sentence) => sentence.split(/[,;:] | [-–—] | and /))
    .filter((clause) => contentTerms(clause).length > 0)
  return clauses.length > 1 ? clauses.slice(-MOST_CLAUSES) : []
}

/** The few words before a comma, which may be a greeting or a dismissal, and the rest. */
export function leadInOf(text: string): [leadIn: string, rest: string] | undefined {
  const [, leadIn, rest] = /^((?:\S+ ){0,4}?\S+?)(?:,| [-–—]) +(\S+ .+)$/s.exec(text) ?? []
  return leadIn && rest ? [leadIn, rest] : undefined
}

/** A request, and the few words after its last comma, which may be a remark in passing. */
export function asideOf(text: string): [rest: string, aside: string] | undefined {
  const [, rest, aside] = /^(\S+ \S+ .+)(?:,| [-–—]) +((?:[^\s,\d]+ ){1,4}[^\s,\d]+)$/s.exec(text) ?? []
  return rest && aside ? [rest, aside] : undefined
}

const SHORTEST_QUESTION_WORDS = 3

/** "When is the rent due and who do I pay" is two questions. */
export function questionsIn(text: string): string[] {
  const [first = '', ...others] = text.split(/,? and /i)
  const questions = [first]
  for (const clause of others) {
    const isLong = (words = ''): boolean => words.split(' ').length >= SHORTEST_QUESTION_WORDS
    if (isLong(questions.at(-1)) && isLong(clause) && opensAQuestion(clause) && opensAQuestion(first))
      questions.push(clause)
    else questions.push(`${questions.pop()} and ${clause}`)
  }
  return questions.length > 1 ? questions : [text]
}

/** The question that a sentence ends in, after its circumstances: "what do I do" in "the tap drips, what do I do". */
export function closingQuestionOf(text: string): string | undefined {
  const [, last] = /^.+(?:,| [-–—]) +(\S+ .+)$/s.exec(text) ?? []
  return last && opensAQuestion(last) ? last : undefined
}

function opensAQuestion(clause: string): boolean {
  const [first, second] = tag(plain(clause))
  const isHelpingVerb = ['Modal', 'Copula'].some((kind) => first?.tags.has(kind)) || first?.root === 'do'
  return Boolean(
    first?.tags.has('QuestionWord') ||
      (isHelpingVerb && ['Pronoun', 'Possessive', 'Determiner', 'There'].some((kind) => second?.tags.has(kind))),
  )
}
