import { nameTermsIn } from '#language/names.ts'
import { isNegated } from '#language/negation.ts'
import { figuresIn } from '#language/numbers.ts'
import { reversesParties } from '#language/parties.ts'
import { splitSentences } from '#language/sentences.ts'
import { contentTerms } from '#language/terms.ts'
import { fold } from '#language/words.ts'
import type { Quote } from '../evidence/types.ts'

/** Words that join a sentence together and claim nothing. */
const GLUE = new Set(
  contentTerms(`yes according text passage document answer also called known named refers include includes including
  used use such both well get gets provides states says it's ja`),
)
const LIMITS = [
  /\b(?:only|nur)\b|[只仅]/,
  /\b(?:unless|except|ausser)\b|除非/,
  /\b(?:up to|at most|no more than|bis zu)\b/,
  /\b(?:at least|mindestens)\b/,
  /^if\b|\bonly if\b/,
]

const numberTerms = (text: string): string[] => contentTerms(text).filter((term) => /\d/.test(term))
const exactTerms = (text: string): string[] => [...nameTermsIn(text), ...numberTerms(text)]

/** The quote with one sentence that supports all of `claim`: its words, names, numbers, negation, limits and parties. */
export function supportOf(claim: string, quotes: Quote[], question: string): Quote | undefined {
  return quotes.find(({ quote, context }) => {
    const sentences = splitSentences(quote)
    const [leadIn = ''] = sentences[0]?.endsWith(':') ? sentences : []
    return sentences.some((sentence) => supports(sentence, `${context} ${leadIn}`, claim, question))
  })
}

function supports(evidence: string, context: string, claim: string, question: string): boolean {
  const stated = new Set(contentTerms(`${context} ${evidence}`))
  const asked = new Set(contentTerms(question))
  const terms = contentTerms(claim.replace(/^(?:yes|no)\b[,.]?/i, '')).filter(
    (term) => !GLUE.has(term) && !isNegated(term),
  )
  const borrowed = terms.filter((term) => !stated.has(term))
  const exact = [claim, question].flatMap(exactTerms)
  return (
    terms.length > 0 &&
    // An answer may echo a plain word or two of its question, but no name or number: those are what is in doubt.
    borrowed.every((term) => asked.has(term) && !exact.includes(term)) &&
    borrowed.length <= terms.length / 3 &&
    agreesInSense(fold(evidence), fold(claim)) &&
    keepsPairs(evidence, claim) &&
    !reversesParties(evidence, claim)
  )
}

function agreesInSense(evidence: string, claim: string): boolean {
  if (/^yes\b/.test(claim) && isNegated(evidence)) return false
  const body = claim.replace(/^no\b[,.]?/, '')
  if (body !== claim && !isNegated(evidence)) return false
  return isNegated(evidence) === isNegated(body) && LIMITS.every((limit) => !limit.test(evidence) || limit.test(claim))
}

/** "Pro has 10 seats and Team has 50" holds every word of "Pro has 50 seats". */
function keepsPairs(evidence: string, claim: string): boolean {
  const numbers = (text: string): number[] => figuresIn(text).map(({ value }) => value)
  const clauses = evidence.split(/[;,] | (?:and|but|while|whereas) /).filter((clause) => numbers(clause).length > 0)
  const claimed = numbers(claim)
  const own = clauses.filter((clause) => numbers(clause).some((number) => claimed.includes(number)))
  if (own.length === 0) return true
  // A clause's first word counts here, since it is often the name.
  const names = (text: string): string[] => nameTermsIn(`of ${text}`)
  const ownNames = own.flatMap(names)
  const claimedNames = names(claim)
  const elsewhere = clauses.filter((clause) => !own.includes(clause)).flatMap(names)
  return (
    ownNames.length === 0 ||
    ownNames.some((name) => claimedNames.includes(name)) ||
    !elsewhere.some((name) => claimedNames.includes(name))
  )
}

/** Whether a sentence that is still being written has used a word that will fail it. */
export function cannotPass(soFar: string, quotes: Quote[], question: string): boolean {
  const allowed = new Set(
    contentTerms([question, ...quotes.flatMap(({ quote, context }) => [quote, context])].join(' ')),
  )
  return contentTerms(soFar.replace(/\S*$/, '')).some(
    (term) => !allowed.has(term) && !GLUE.has(term) && !isNegated(term),
  )
}

/** A true sentence is no answer if it only restates the question, or picks one of several names or numbers at a guess. */
export function keepsTheAnswer(claim: string, evidence: string, question: string): boolean {
  const [asked, claimed] = [new Set(contentTerms(question)), new Set(contentTerms(claim))]
  const news = (terms: string[]): string[] => terms.filter((term) => !asked.has(term) && !GLUE.has(term))
  const allOrNone = (termsOf: (text: string) => string[]): boolean =>
    new Set(news(termsOf(evidence)).map((term) => claimed.has(term))).size < 2
  return news([...claimed]).length > 0 && [nameTermsIn, numberTerms].every(allOrNone)
}
