import { splitSentences } from '#language/sentences.ts'
import { contentTerms } from '#language/terms.ts'
import type { ChatMessage } from '#models/types.ts'

/** The pairs of words that a model can only have taken from its worked examples, such as their chairs' "split legs". */
export function foreignPairs(examples: ChatMessage[], sources: string): string[] {
  const linesOf = (role: ChatMessage['role']): string[] =>
    examples.filter((example) => example.role === role).flatMap(({ content }) => content.split('\n'))
  const known = new Set(contentTerms(sources))
  // A word that an example's reply has from its brief is that example's matter. The rest is wording, which any letter may use.
  const matter = new Set(
    linesOf('user')
      .flatMap(contentTerms)
      .filter((term) => !known.has(term)),
  )
  return linesOf('assistant')
    .flatMap(pairsIn)
    .filter((pair) => pair.split(' ').some((term) => matter.has(term)))
}

/** A draft without the sentences that have any of those pairs. */
export function withoutBorrowed(draft: string, foreign: string[]): string {
  return draft
    .split('\n')
    .map((line) => {
      const sentences = splitSentences(line)
      const own = sentences.filter((sentence) => !pairsIn(sentence).some((pair) => foreign.includes(pair)))
      return own.length < sentences.length ? own.join(' ') : line
    })
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
}

/** Neighbouring words. Names and figures are left to the check that makes blanks of them. */
function pairsIn(text: string): string[] {
  const terms = contentTerms(text.replace(/(?<=\S )\p{Lu}\S*|\S*\d\S*/gu, '0'))
  return terms.slice(1).flatMap((term, at) => ([term, terms[at]].includes('0') ? [] : `${terms[at]} ${term}`))
}
