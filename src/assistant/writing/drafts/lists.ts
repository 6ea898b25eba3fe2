import type { Answer, Citation } from '#shared/answer.ts'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import type { Fact } from '../../evidence/facts/fact.ts'
import { bulleted, paragraphs, quoted } from '../remembered.ts'

/** What stands in for a draft where no model can be trusted to write it. */
export function factList(facts: Fact[]): Answer {
  const citations = facts.flatMap(({ citation }) => citation ?? [])
  const lines = facts.map(({ text, citation }) =>
    citation ? `${escapeMarkdown(text)} [${citations.indexOf(citation) + 1}]` : `You told me: ${quoted(text)}`,
  )
  return {
    text: paragraphs('Here is what I found for your draft:', bulleted(lines)),
    basis: citations.length > 0 ? 'documents' : 'memory',
    sure: false,
    citations,
    memories: facts.flatMap(({ memory }) => memory ?? []),
    wantsLargerModel: true,
  }
}

/** In the document's own words, which need no model and cannot give a task to the wrong person. */
export function actionList(actions: Citation[]): Answer {
  const lines = actions.map(({ quote, headings = [] }, at) => {
    // The outermost heading is usually the title, which labels nothing.
    const heading = headings.slice(1).at(-1)
    return `${escapeMarkdown([heading, quote.replace(/^[-*•] /, '')].filter(Boolean).join(': '))} [${at + 1}]`
  })
  return { text: bulleted(lines), basis: 'documents', sure: false, draft: true, citations: actions, memories: [] }
}
