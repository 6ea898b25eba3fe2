import { sentenceSpans } from '#language/sentences.ts'
import { contentTerms } from '#language/terms.ts'
import type { Answer, Citation } from '#shared/answer.ts'
import { draftAsMarkdown } from '#shared/text/draft-text.ts'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import type { Fact } from '../../evidence/facts/fact.ts'
import { sharedParticulars } from './blanks.ts'

/** A sentence with no name or figure of a fact still rests on it if it has this many of its words. */
const LEAST_SHARED_TERMS = 4

/** A draft as an answer. Each sentence cites the facts that it took something from, and the rest are listed under it. */
export function citedDraft(text: string, facts: Fact[], everydayWords: ReadonlySet<string>): Answer {
  const citations: Citation[] = []
  const withMarks = (sentence: string): string => {
    const marks = factsBehind(sentence, facts, everydayWords).flatMap(({ citation }) =>
      citation ? ` [${citations.indexOf(citation) + 1 || citations.push(citation)}]` : [],
    )
    return escapeMarkdown(sentence) + marks.join('')
  }
  const markdown = draftAsMarkdown(text, (line) =>
    sentenceSpans(line)
      .map(({ text: sentence, end }, at, all) => withMarks(sentence) + line.slice(end, all[at + 1]?.start))
      .join(''),
  )
  const unused = facts.flatMap(({ citation }) => (citation && !citations.includes(citation) ? citation : []))
  return {
    text: markdown,
    basis: 'model',
    sure: false,
    draft: true,
    citations,
    memories: facts.flatMap(({ memory }) => memory ?? []),
    ...(unused.length > 0 && { nearest: unused }),
  }
}

/** The fewest facts that account for a sentence's particulars. */
function factsBehind(sentence: string, facts: Fact[], everydayWords: ReadonlySet<string>): Fact[] {
  const terms = new Set(contentTerms(sentence))
  const ranked = facts
    .map((fact) => ({
      fact,
      particulars: sharedParticulars(sentence, fact.text, everydayWords),
      shared: new Set(contentTerms(fact.text).filter((term) => terms.has(term))).size,
    }))
    .sort((a, b) => b.shared - a.shared)
  return ranked
    .filter(
      ({ particulars, shared }, at) =>
        (at === 0 && shared >= LEAST_SHARED_TERMS) ||
        particulars.some((one) => !ranked.slice(0, at).some((earlier) => earlier.particulars.includes(one))),
    )
    .map(({ fact }) => fact)
}
