import type { DocumentSource } from '#documents/types.ts'
import type { Embedding } from '#language/classifier/classifier.ts'
import { isEnglish } from '#language/english.ts'
import { findPeriod } from '#language/find-period.ts'
import { tag } from '#language/tag.ts'
import type { Act, Kind, Part, Understanding } from '#shared/understanding.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { classify, KINDS, type Reading, recast } from './classify.ts'
import { limitIn, placeIn } from './closed-forms.ts'
import { standingAlone } from './follow-up.ts'
import { mendSlips } from './mend-slips.ts'
import { mentionsIn } from './named-documents.ts'
import { withForm } from './question-forms/read-form.ts'
import { readParts } from './read-parts.ts'
import { pointsIn } from './subjects/points.ts'
import { withDrafting } from './writing/read-drafting.ts'

export interface Message {
  text: string
  at: number
  pasted?: readonly string[]
}

export interface Setting {
  /** How the message before it in the chat was understood. */
  previous?: Understanding
  /** Those that the chat can search. */
  documents: DocumentRow[]
  library: Pick<DocumentSource, 'termWeights'>
  embedder?: Embedding & { multilingual?: boolean }
  /** The user has said what the message is. */
  readAs?: 'question' | 'note'
  signal?: AbortSignal
}

/** People look something up between a draft and a change to it. */
const DRAFT_OPEN_FOR = 3
const MAY_COMPARE = 0.15
const FOLLOWING: Kind[] = ['ask-follow-up', 'ask-more']
const FOLLOWED: Act[] = ['ask', 'agenda', 'calculate', 'summarise', 'compare']
const LOOKING_AHEAD: Act[] = ['agenda', 'tell']

/** The only place where the user's wording is read for what they want. */
export async function understand(message: Message, setting: Setting): Promise<Understanding> {
  const asTyped = await readParts(message, setting.embedder, setting.signal)
  const readings = asTheUserSays(
    await Promise.all(asTyped.map((reading) => pastSlips(reading, setting))),
    message,
    setting,
  )
  const turningPoint = readings.findLast(({ kind }) => kind === 'pretend' || kind === 'pretend-end')
  const pretending = turningPoint ? turningPoint.kind === 'pretend' : setting.previous?.pretending
  const wasOpenFor = setting.previous?.draftOpenFor ?? 0
  const parts: Part[] = []
  for (const reading of readings) {
    const before = [...(setting.previous?.parts ?? []), ...parts].findLast(({ act }) => act !== 'tell')
    const real = pretending && !setting.readAs ? recast(reading, ['tell'], 'chat') : reading
    const part = await withForm(await partOf(real, before, message.at, setting), setting.embedder, setting.signal)
    parts.push(setting.readAs ? part : await withDrafting(part, wasOpenFor > 0, setting.embedder, setting.signal))
  }
  const draftOpenFor = parts.some(({ drafting }) => drafting) ? DRAFT_OPEN_FOR : wasOpenFor - 1
  return { parts, ...(pretending && { pretending }), ...(draftOpenFor > 0 && { draftOpenFor }) }
}

/** A word that is no word makes a terse question look like small talk, so such a part is read again as it was meant. */
async function pastSlips(reading: Reading, { documents, library, embedder, signal }: Setting): Promise<Reading> {
  const { act, said } = reading
  const mended = act === 'chat' ? await mendSlips(said, documents, library) : said
  const [again] = mended === said ? [] : await classify([mended], embedder, signal)
  return again?.act === 'ask' ? { ...again, said } : reading
}

function asTheUserSays(readings: Reading[], { text }: Message, setting: Setting): Reading[] {
  const [first] = readings
  // The English heads can only guess at another language, and a question is the guess that does no harm.
  const readAs = setting.readAs ?? (isEnglish(text) || setting.embedder?.multilingual ? undefined : 'question')
  if (!first || !readAs) return readings
  return [recast({ ...first, said: text }, KINDS, readAs === 'note' ? 'tell-demand' : 'ask')]
}

async function partOf(given: Reading, before: Part | undefined, at: number, setting: Setting): Promise<Part> {
  const { documents, library, embedder, signal } = setting
  const followed = before && FOLLOWED.includes(before.act) ? before : undefined
  const reading = followed ? given : recast(recast(given, ['ask-follow-up'], 'ask'), ['ask-more'], 'chat')
  const { act, kind, said } = reading
  const period = findPeriod(said, at, LOOKING_AHEAD.includes(act) ? 'future' : 'past')
  if (act === 'chat' || (act === 'write' && said.includes('\n'))) return { ...reading, text: said, period }

  const mended = await mendSlips(said, documents, library)
  const follows = FOLLOWING.includes(kind) ? followed?.text : undefined
  const text =
    follows === undefined
      ? mended
      : kind === 'ask-more'
        ? follows
        : await standingAlone(mended, follows, embedder, signal)
  const [place, limit] = [placeIn(text), act === 'summarise' ? limitIn(text) : undefined]
  const rest = [place?.label, limit?.words].reduce<string>(
    (left, words) => left.replace(words ?? '', ''),
    text.toLowerCase(),
  )
  const mentions = mentionsIn(rest, documents)
  const hasPoints =
    act === 'summarise' || reading.chances.compare >= MAY_COMPARE || kind === 'ask-each' || place !== undefined
  const namingTerms = mentions.flatMap(({ terms }) => terms)
  return {
    ...reading,
    text,
    bare: isBare(reading),
    follows,
    period,
    place,
    limit: limit && { count: limit.count, unit: limit.unit },
    mentions,
    documentIds: mentions[0]?.documentIds,
    points: hasPoints ? await pointsIn(rest, namingTerms, embedder, signal) : undefined,
  }
}

/** "Excess on a new windscreen" names a matter and says nothing of it. */
function isBare({ kind, said }: Reading): boolean {
  if (kind !== 'tell' || !isEnglish(said) || /[\d:=@]/.test(said)) return false
  return !tag(said).some(({ tags }) => ['Verb', 'Value', 'Date', 'Pronoun'].some((saying) => tags.has(saying)))
}
