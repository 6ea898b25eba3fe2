import { cite } from '#documents/passage-text.ts'
import type { Citation, UsedMemory } from '#shared/answer.ts'
import { isSheet } from '#shared/is-sheet.ts'
import { draftAsText } from '#shared/text/draft-text.ts'
import type { Part } from '#shared/understanding.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { askTables } from '#tables/ask/ask-tables.ts'
import { answerPlan } from '#tables/tell/answer-plan.ts'
import { type Fact, factOf, needed, notedFact, type Passage } from '../../evidence/facts/fact.ts'
import { factsForLetter, factsToAdd, type Request } from '../../evidence/facts/from-documents.ts'
import { notesOn } from '../../evidence/facts/from-notes.ts'
import { findPassages } from '../../evidence/find-passages.ts'
import { locate } from '../../evidence/locate.ts'
import { withoutOrders } from '../../evidence/orders/without-orders.ts'
import type { Turn } from '../../turn-context.ts'
import { fileAtHand, filesToTry, plainlyNamed } from '../files-meant.ts'
import { sourcesOf } from '../look-up.ts'
import { WORTH_SHOWING } from '../offer.ts'

const MOST_PASSAGES = { part: 3, actions: 120 }
const MOST_SHEETS = 40
/** Up to this many rows are facts themselves. Of more, their figure is. */
const MOST_ROWS = 3

const LONG_DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' })

function requestOf(turn: Turn, { text, mentions, points = [] }: Part, notes: UsedMemory[] = []): Request {
  // What follows the first line is material, such as the email to reply to.
  const [request = ''] = text.split('\n')
  return { text: request, mentions, points, notes: notes.map((note) => note.text), documents: turn.documents }
}

/** What the documents, the tables and the notes have for a letter. `sender` are the notes on who signs. */
export async function letterFacts(turn: Turn, part: Part, sender: UsedMemory[]): Promise<Fact[]> {
  const sources = sourcesOf(turn)
  const notes = await notesOn(turn, requestOf(turn, part).text)
  const rows = await tableFacts(turn, part)
  const named = plainlyNamed(turn, part)
  const inPlace = (await namedPart(turn, part))?.slice(0, MOST_PASSAGES.part).map((passage) => cite(passage))
  const found = inPlace
    ? (await withoutOrders(sources, inPlace)).map(factOf)
    : await factsForLetter(
        sources,
        {
          ...requestOf(turn, part, notes),
          // A plan finds a sheet's rows more surely than a search does.
          documents: turn.documents.filter((file) => rows.length === 0 || !isSheet(file)),
          isNamed: named !== undefined && !isSheet(named),
        },
        sender.map(({ text }) => text),
      )
  return [...found, ...[...rows, ...notes.map(notedFact)].map(needed)]
}

/** `cited` is from the draft, whose document is the likeliest to have the rest. */
export async function additionFacts(turn: Turn, part: Part, cited?: Citation): Promise<Fact[]> {
  const request = { ...requestOf(turn, part), documents: turn.documents.filter((file) => !isSheet(file)) }
  const found = await factsToAdd(sourcesOf(turn), { ...request, previous: cited })
  const notes = await notesOn(turn, request.text)
  return [...found, ...[...(await tableFacts(turn, part)), ...notes.map(notedFact)].map(needed)]
}

/** Code works out a figure, and the model only copies it. */
async function tableFacts({ workspace, documents, models, message, signal }: Turn, part: Part): Promise<Fact[]> {
  const tables = await workspace.tables.of(documents.filter(isSheet).slice(-MOST_SHEETS))
  if (tables.length === 0) return []
  const asking = { at: message.at, embedder: await models.embedder(), signal }
  const proposal = await askTables(part.text, tables, asking)
  if (!proposal) return []
  const { text, citations, computed } = answerPlan(proposal.table, proposal.plan)
  if (!computed?.rowCount || !proposal.plan.filters.some(({ kind }) => kind === 'text')) return []
  if (computed.rowCount <= MOST_ROWS)
    return (await withoutOrders({ models, signal }, citations)).map((row) => ({
      text: inWords(row.quote),
      citation: row,
    }))
  // A letter about the rent does not want a year's total of it.
  if (!proposal.plan.filters.some(({ kind }) => kind === 'period') && proposal.probability < WORTH_SHOWING) return []
  return [{ text: draftAsText(text.split('\n')[0] ?? '').replaceAll('**', ''), citation: citations[0] }]
}

/** A model copies a date as it finds it, and nobody writes "2026-08-06" in a letter. */
function inWords(row: string): string {
  return row.replace(/\b\d{4}-[01]\d-[0-3]\d\b/g, (day) => (Date.parse(day) ? LONG_DAY.format(Date.parse(day)) : day))
}

/** The minutes that "these minutes" means: a named part or file, the file at hand, or the one that a search finds. */
export async function sourceOfActions(turn: Turn, part: Part): Promise<Passage[]> {
  const searched = async (): Promise<DocumentRow | undefined> => {
    const [best] = await findPassages(sourcesOf(turn), {
      text: part.text,
      mentions: part.mentions,
      documents: turn.documents.filter((file) => !isSheet(file)),
    })
    return turn.documents.find(({ id }) => id === best?.documentId)
  }
  const inPlace = await namedPart(turn, part)
  if (inPlace) return inPlace
  const document = plainlyNamed(turn, part) ?? fileAtHand(turn)[0] ?? (await searched())
  const passages = document ? await turn.workspace.library.passages(document.id) : []
  return passages.slice(0, MOST_PASSAGES.actions).map((passage) => ({ ...passage, documentName: document?.name ?? '' }))
}

async function namedPart(turn: Turn, part: Part): Promise<Passage[] | undefined> {
  const place = part.place && (await locate(turn.workspace.library, part.place, filesToTry(turn, part)))
  return place?.passages.map((passage) => ({ ...passage, documentName: place.document.name }))
}
