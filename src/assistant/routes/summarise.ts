import type { Answer } from '#shared/answer.ts'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import type { Part } from '#shared/understanding.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { type Located, locate } from '../evidence/locate.ts'
import { keySentences, type Length } from '../evidence/summary/key-sentences.ts'
import { rateSentences } from '../evidence/summary/rate-sentences.ts'
import type { Turn } from '../turn-context.ts'
import { describeTables } from '../writing/describe-tables.ts'
import { joinAnswers } from '../writing/join-answers.ts'
import { type Summarised, summaryText } from '../writing/summary-text.ts'
import { fileAtHand, filesToTry, filesWith, onlyFileWith } from './files-meant.ts'
import { lookUp } from './look-up.ts'
import { notFound } from './not-found.ts'
import { type Offer, type Route, SURE } from './offer.ts'

const MOST_FILES = 5
const SHORT_FILE_PASSAGES = 8
const WORDS = { brief: 110, usual: 140, long: 450, eachPoint: 45 }

export const summarise: Route = async (turn, part) => {
  const { library } = turn.workspace
  const [newest] = turn.documents.slice(-1)
  if (!newest) return undefined
  if (part.place) {
    const place = await locate(library, part.place, filesToTry(turn, part))
    if (!place) return notFound('It names a part that no document has.', `Your documents have no ${part.place.label}.`)
    return offerOf(turn, part, [place], `This covers only ${part.place.label} of “${place.document.name}”.`)
  }
  const files = await filesMeant(turn, part)
  // "Summarise the refund rules" is looked up, and "Summarise Hamlet" is for the model.
  if (files.length === 0 && part.points?.length)
    return lookUp(turn, { ...part, text: part.points.join(' '), kind: 'ask-steps' })
  if (files.length === 0 || files.length > MOST_FILES)
    return notFound(
      'It does not say which document.',
      `Which document? Name one, as in “Summarise ${escapeMarkdown(newest.name)}”.`,
    )
  const whole = await Promise.all(
    files.map(async (document) => ({ document, passages: await library.passages(document.id) })),
  )
  return offerOf(turn, part, whole)
}

async function filesMeant(turn: Turn, { mentions = [], points = [] }: Part): Promise<DocumentRow[]> {
  const [first, ...others] = mentions
  if (first)
    return filesWith(
      turn,
      [first, ...others.filter(({ exact }) => exact)].flatMap(({ documentIds }) => documentIds),
    )
  if (points[0]) {
    // A subject that only one short file has is what that file is about.
    const file = await onlyFileWith(turn, points[0])
    return file && file.passageCount <= SHORT_FILE_PASSAGES ? [file] : []
  }
  const atHand = fileAtHand(turn)
  return atHand.length > 0 ? atHand : turn.documents
}

function lengthOf({ kind, limit }: Part, fileCount: number): Length {
  if (limit?.unit === 'points') return { points: limit.count, words: limit.count * WORDS.eachPoint }
  const usual = WORDS[kind === 'summarise-brief' ? 'brief' : kind === 'summarise-long' ? 'long' : 'usual']
  return { words: limit ? limit.count / fileCount : usual / Math.sqrt(fileCount) }
}

function offerOf(turn: Turn, part: Part, sources: Located[], notice?: string): Offer {
  const write = async (): Promise<Answer> => {
    const files: Summarised[] = []
    const sheets: Answer[] = []
    for (const { document, passages } of sources) {
      turn.show({ activity: `Reading ${document.name}` })
      const described = await describeTables(turn.workspace, document)
      if (described) sheets.push(described)
      else {
        const rated = await rateSentences(passages, await turn.models.embedder(), turn.signal)
        files.push({ document, sentences: keySentences(rated, lengthOf(part, sources.length)) })
      }
    }
    const [sheet] = sheets
    const main = sheet && files.length === 0 ? sheet : await summaryText(turn, files, part.kind === 'summarise-long')
    const answer = joinAnswers([...new Set([main, ...sheets])], main)
    return notice ? { ...answer, notices: [notice, ...(answer.notices ?? [])] } : answer
  }
  return {
    route: 'whole-documents',
    reason: 'It asks for a summary, so every section was read.',
    probability: SURE,
    write,
  }
}
