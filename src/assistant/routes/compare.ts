import { firstWord } from '#language/tag.ts'
import { contentTerms } from '#language/terms.ts'
import type { Answer } from '#shared/answer.ts'
import { isSheet } from '#shared/is-sheet.ts'
import { withoutExtension } from '#shared/text/file-name.ts'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import type { Part } from '#shared/understanding.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { findEvidence } from '../evidence/find-evidence.ts'
import type { Evidence, Quote } from '../evidence/types.ts'
import type { Turn } from '../turn-context.ts'
import { citationOf, quotedText } from '../writing/cited-text.ts'
import { fileAtHand, filesWith, onlyFileWith } from './files-meant.ts'
import { lookUp, sourcesOf } from './look-up.ts'
import { type Offer, type Route, SURE } from './offer.ts'
import { evidenceIn } from './search-each.ts'

const MOST_FILES = 4
const MOST_POINTS = 6
/** A point is a word or two, which never gives much confidence. */
const LIKELY = 0.5
const DOUBTFUL = 0.03
/** What people compare when they do not say. */
const USUAL_POINTS = ['price', 'deposit', 'length of the term', 'notice period', 'guarantee']

const opensAsQuestion = (point: string): boolean => firstWord(point)?.tags.has('QuestionWord') === true

/** Sets files side by side, or else the things that the message names. */
export const compare: Route = async (turn, part) => {
  const { files: named, points } = await withFilesAmongPoints(
    turn,
    filesNamed(turn, part),
    part.points?.slice(0, MOST_POINTS) ?? [],
  )
  const files = named.length > 1 ? named.slice(0, MOST_FILES) : await filesImplied(turn, named, points)
  if (files.length < 2) return (await compareThings(turn, points)) ?? lookUp(turn, part)
  return {
    route: 'whole-documents',
    reason: 'It asks for a comparison, so each point was looked up in each file.',
    probability: SURE,
    write: () => sideBySide(turn, files, points),
  }
}

function filesNamed(turn: Turn, { mentions = [] }: Part): DocumentRow[] {
  const [first, second] = mentions
  // Two names pick two files, and one word such as "quotes" picks all that it fits.
  const named = first && second ? mentions.filter(({ documentIds }) => documentIds.length === 1) : []
  const ids = named.length > 1 ? named.toSorted((a, b) => a.order - b.order) : mentions
  const all = filesWith(
    turn,
    ids.flatMap(({ documentIds }) => documentIds),
  )
  // "Bank" fits a statement as well as the bank's terms, and a sheet has no clauses to compare.
  const prose = all.filter((file) => !isSheet(file))
  return prose.length > 0 ? prose : all
}

/** One file is set beside the one with a like name, the one at hand, or else the one that is most like it. */
async function filesImplied(turn: Turn, [named]: DocumentRow[], points: string[]): Promise<DocumentRow[]> {
  const prose = turn.documents.filter((file) => !isSheet(file))
  if (!named) return prose.length <= MOST_FILES && (points.length < 2 || prose.length === 2) ? prose : []
  const others = prose.filter((file) => file !== named)
  const [atHand] = fileAtHand(turn).filter((file) => others.includes(file))
  const documentIds = new Set(others.map(({ id }) => id))
  const [likest] = await turn.workspace.library.search(named.opening, { limit: 1, documentIds, signal: turn.signal })
  const namesAlike = others.filter(({ name }) =>
    contentTerms(withoutExtension(name)).some((term) => contentTerms(withoutExtension(named.name)).includes(term)),
  )
  const rival = namesAlike.length === 1 ? namesAlike[0] : (atHand ?? others.find(({ id }) => id === likest?.documentId))
  return rival ? [named, rival] : []
}

/** A firm's name may be nowhere in its file's name or opening. A word that only one file has names that file too. */
async function withFilesAmongPoints(
  turn: Turn,
  named: DocumentRow[],
  given: string[],
): Promise<{ files: DocumentRow[]; points: string[] }> {
  const files = [...named]
  const points: string[] = []
  for (const point of given) {
    const file = files.length < 2 ? await onlyFileWith(turn, point) : undefined
    if (file && !files.includes(file)) files.push(file)
    else points.push(point)
  }
  return files.length > 1 ? { files, points } : { files: named, points: given }
}

async function sideBySide(turn: Turn, files: DocumentRow[], asked: string[]): Promise<Answer> {
  const findings: { point: string; inFiles: Evidence[] }[] = []
  for (const point of asked.length > 0 ? asked : USUAL_POINTS) {
    turn.show({ activity: `Comparing ${point}` })
    const inFiles: Evidence[] = []
    for (const file of files)
      inFiles.push(await evidenceIn(turn, file, opensAsQuestion(point) ? `${point}?` : `What is the ${point}?`))
    turn.signal.throwIfAborted()
    turn.trace.queries.push(point)
    findings.push({ point, inFiles })
  }
  const isFound = ({ confidence }: Evidence): boolean => confidence >= LIKELY
  const worthARow = findings.filter(({ inFiles }) => asked.length > 0 || inFiles.some(isFound))
  const quotes: Quote[] = []
  const cellOf = ({ confidence, quotes: found }: Evidence): string => {
    const cited = found.map((quote) => `${escapeMarkdown(quote.quote).replaceAll('\n', ' ')} [${quotes.push(quote)}]`)
    return cited.length === 0 ? 'Nothing found' : `${confidence < DOUBTFUL ? 'Nearest: ' : ''}${cited.join(' ')}`
  }
  const shown = worthARow.length > 0 ? worthARow : findings
  const rows = shown.map(({ point, inFiles }) => [escapeMarkdown(point), ...inFiles.map(cellOf)])
  const sure = shown.every(({ inFiles }) => inFiles.every(isFound))
  const header = ['Point', ...files.map(({ name }) => escapeMarkdown(name))]
  const text = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
  return { text, basis: 'documents', sure, citations: quotes.map(citationOf), memories: [] }
}

/** "Compare standard shipping and express shipping" looks up each. */
async function compareThings(turn: Turn, things: string[]): Promise<Offer | undefined> {
  if (things.length < 2 || turn.documents.length === 0) return undefined
  const quotes: Quote[] = []
  let probability = 1
  for (const text of things) {
    const evidence = await findEvidence(sourcesOf(turn), { text, documents: turn.documents, size: 'cell' })
    probability = Math.min(probability, evidence.confidence)
    quotes.push(...evidence.quotes.slice(0, 1).filter(({ quote }) => !quotes.some((other) => other.quote === quote)))
  }
  if (probability < LIKELY) return undefined
  return {
    route: 'documents',
    reason: 'It compares two things, so each was looked up.',
    probability,
    write: () => ({ ...quotedText(quotes), basis: 'documents', sure: probability >= SURE, memories: [] }),
  }
}
