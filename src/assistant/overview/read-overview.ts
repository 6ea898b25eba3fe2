import { cite } from '#documents/passage-text.ts'
import type { Models } from '#models/types.ts'
import type { Citation } from '#shared/answer.ts'
import type { Candidate, Overview } from '#shared/overview.ts'
import { withoutExtension } from '#shared/text/file-name.ts'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import type { DocumentRow, PassageRow } from '#storage/tables/documents.ts'
import { dateOf } from '../evidence/document-date.ts'
import { type RatedSentence, rateSentences } from '../evidence/summary/rate-sentences.ts'
import type { Workspace } from '../workspace.ts'
import { describeTables } from '../writing/describe-tables.ts'
import { keyDates, keySums } from './key-facts.ts'
import { titleOf } from './outline.ts'
import { keyParties } from './parties.ts'
import { candidatesFor } from './questions/candidates.ts'
import { candidatesForTables } from './questions/from-tables.ts'
import { summarise } from './summarise.ts'
import { valuesIn } from './values.ts'

/** Reading every sentence of a book would hold up a question for seconds. */
const MOST_PASSAGES = { opening: 30, others: 50 }

/** All of an overview that depends on the file alone, with the questions that are worth trying. */
export async function readOverview(
  workspace: Workspace,
  models: Models,
  document: DocumentRow,
  signal: AbortSignal,
): Promise<{ overview: Overview; candidates: Candidate[] }> {
  const sheet = await describeTables(workspace, document)
  if (sheet) {
    const { text: summary, citations } = sheet
    return {
      overview: { title: withoutExtension(document.name), summary, citations, dates: [], sums: [], parties: [] },
      candidates: candidatesForTables(await workspace.tables.of([document])),
    }
  }
  const dated = dateOf(document)
  const rated = await rateSentences(
    sampleOf(await workspace.library.passages(document.id)),
    await models.embedder(),
    signal,
  )
  const citationOf = ({ passage, text }: RatedSentence): Citation =>
    cite({ ...passage, documentName: document.name }, text)
  const sentences = rated.map((sentence) => ({
    ...sentence,
    citation: citationOf(sentence),
    values: valuesIn(sentence.text, dated ?? document.addedAt),
  }))
  const { blocks } = await workspace.library.content(document.id)
  const { summary, citations } = summarise(sentences, blocks)
  return {
    overview: {
      title: titleOf(document, blocks),
      summary: summary || escapeMarkdown(document.opening),
      citations,
      // A calendar has an offer of its own, which knows its zones and repeats.
      dates: document.eventCount ? [] : keyDates(sentences),
      sums: keySums(sentences),
      parties: keyParties(sentences),
    },
    candidates: candidatesFor(document.name, sentences),
  }
}

/** The opening, and the rest at even steps. */
function sampleOf(passages: PassageRow[]): PassageRow[] {
  const step = Math.ceil((passages.length - MOST_PASSAGES.opening) / MOST_PASSAGES.others)
  return passages.filter((_, at) => at < MOST_PASSAGES.opening || at % step === 0)
}
