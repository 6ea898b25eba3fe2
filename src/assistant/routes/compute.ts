import type { Answer } from '#shared/answer.ts'
import { hasCode } from '#shared/errors.ts'
import { isSheet } from '#shared/is-sheet.ts'
import type { Plan } from '#shared/table-plan.ts'
import { chanceOf, type Part } from '#shared/understanding.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { askTables, type Last, type Proposal } from '#tables/ask/ask-tables.ts'
import { captionOf } from '#tables/columns.ts'
import { answerPlan } from '#tables/tell/answer-plan.ts'
import type { Turn } from '../turn-context.ts'
import { filesWith } from './files-meant.ts'
import { type Route, SURE, WORTH_SHOWING } from './offer.ts'

const MOST_SHEETS = 40
const MOST_TEXTS = 4
/** A question that reads as a note, a greeting or a wish for a summary is a short one. */
const MOST_TERSE_WORDS = 18

/** So that a later part of the same message can follow on from an earlier one. */
const proposed = new WeakMap<Part, Proposal>()

/** Totals, counts, extremes and lists, worked out from every row of a table. */
export const compute: Route = async (turn, part) => {
  const isAsked = chanceOf(part, 'ask', 'calculate') >= 1 / 2 || turn.options.route === 'compute'
  if (!isAsked && !mayAsk(turn, part)) return undefined
  const named = namedInFull(turn, part)
  const tables = await turn.workspace.tables.of(named.length > 0 ? named : await filesToRead(turn, part))
  if (tables.length === 0) return undefined
  const asking = { at: turn.message.at, embedder: await turn.models.embedder(), signal: turn.signal }
  const last = await lastPlan(turn, part)
  const proposal = await withLeadIn(turn, part, (text) => askTables(withoutNames(text, named), tables, asking, last))
  if (!proposal) return undefined
  proposed.set(part, proposal)
  // "Why is the sky blue" may have a word of some table in it.
  const probability = proposal.probability * (1 - part.chances['ask-world'] / 2)
  if (probability < (isAsked ? WORTH_SHOWING : 1 / 2) && turn.options.route !== 'compute') return undefined
  return {
    route: 'table',
    reason: 'It asks about the rows of a table, so code worked it out from all of them.',
    probability,
    signals: proposal.signals,
    source: captionOf(proposal.table),
    write: () => answerOf(proposal, probability >= SURE),
  }
}

/** Whether a message that read as another act could still be a question to a table. */
function mayAsk(turn: Turn, { act, said, grammar, documentIds }: Part): boolean {
  if (act === 'tell' && grammar === 'statement') return false
  // "Sum up the insurance thing" is about the policy, though the insurer is on the statement too.
  const isOfText =
    (act === 'summarise' || act === 'compare') && filesWith(turn, documentIds).some((file) => !isSheet(file))
  return !isOfText && said.split(/\s+/).length <= MOST_TERSE_WORDS
}

/** The name may stand before the question: "Aldi, last month?", or "I go to Aldi too much. What does it come to?" */
async function withLeadIn(
  { understanding, message }: Turn,
  { said }: Part,
  ask: (text: string) => Promise<Proposal | undefined>,
): Promise<Proposal | undefined> {
  const own = await ask(said)
  const isOnlyQuestion = understanding.parts.every((other) => other.said === said || other.act === 'tell')
  const whole = isOnlyQuestion && message.text !== said ? await ask(message.text) : undefined
  const namesMore = whole && JSON.stringify(whole.plan.filters) !== JSON.stringify(own?.plan.filters)
  const least = own?.plan.filters.length === 0 ? 1 / 2 : SURE
  return namesMore && whole.probability >= least ? whole : own
}

function answerOf({ table, plan, nearest, ignored, rival }: Proposal, isLikely: boolean): Answer {
  const answer = answerPlan(table, plan, { nearest, ignored })
  const documentId = rival?.sources[0]?.documentId
  const isElsewhere = rival && documentId && table.sources.every((source) => source.documentId !== documentId)
  return {
    ...answer,
    sure: answer.sure && isLikely,
    ...(isElsewhere && {
      alternatives: [{ label: `From ${captionOf(rival)} instead`, way: { route: 'compute', documentId } }],
    }),
  }
}

function namedInFull(turn: Turn, { mentions = [] }: Part): DocumentRow[] {
  return filesWith(
    turn,
    mentions.flatMap(({ exact, documentIds }) => (exact ? documentIds : [])),
  )
}

/** The date in "Statement 2 May.csv" is no period. */
function withoutNames(text: string, files: DocumentRow[]): string {
  return files.reduce((rest, { name }) => rest.toLowerCase().replace(name.toLowerCase(), 'the sheet'), text)
}

/** The newest sheets and those that are named. Of many texts with tables in them, those that a search finds. */
async function filesToRead(
  { documents, workspace, signal }: Turn,
  { said, documentIds = [] }: Part,
): Promise<DocumentRow[]> {
  const withTables = documents.filter(({ tableCount }) => tableCount > 0)
  const [sheets, texts] = [withTables.filter(isSheet), withTables.filter((document) => !isSheet(document))]
  const chosen = new Set([...sheets.slice(-MOST_SHEETS), ...(texts.length > MOST_TEXTS ? [] : texts)])
  const others = new Set(withTables.flatMap((document) => (chosen.has(document) ? [] : document.id)))
  const found = others.size > 0 ? await workspace.library.search(said, { limit: 20, documentIds: others, signal }) : []
  const wanted = [...new Set([...documentIds, ...found.map(({ documentId }) => documentId)])].filter((id) =>
    others.has(id),
  )
  return withTables.filter((document) => chosen.has(document) || wanted.slice(0, MOST_TEXTS).includes(document.id))
}

async function lastPlan({ history, workspace, documents, understanding }: Turn, part: Part): Promise<Last | undefined> {
  const chance = part.chances['ask-follow-up'] / Math.max(chanceOf(part, 'ask'), 0.5)
  const earlier = understanding.parts
    .slice(0, understanding.parts.indexOf(part))
    .flatMap((other) => proposed.get(other) ?? [])
    .at(-1)
  if (earlier && earlier.probability > 1 / 2) return { table: earlier.table, plan: earlier.plan, chance }
  // A sum or a "thanks" in between does not change the subject.
  const answers = history.flatMap(({ answer }) => answer ?? []).filter(({ basis }) => basis !== 'model')
  const [plan, before] = [-1, -2].map((at) => answers.at(at)?.computed?.plan)
  if (!plan?.tables.every(({ documentId }) => documents.some(({ id }) => id === documentId))) return undefined
  const isAlike = (other: Plan | undefined): boolean => JSON.stringify(other?.tables) === JSON.stringify(plan.tables)
  try {
    return {
      plan,
      chance,
      table: await workspace.tables.get(plan.tables),
      before: isAlike(before) ? before : undefined,
    }
  } catch (error) {
    if (hasCode(error, 'not-found')) return undefined
    throw error
  }
}
