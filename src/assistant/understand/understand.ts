import type { DocumentSource } from '#documents/types.ts'
import type { Embedding } from '#language/classifier/classifier.ts'
import { isEnglish } from '#language/english.ts'
import { findPeriod } from '#language/find-period.ts'
import type { AnotherWay } from '#shared/answer.ts'
import { isSheet } from '#shared/is-sheet.ts'
import type { Act, Drafting, Grammar, Kind, Mention, Part, Understanding } from '#shared/understanding.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { classify, KINDS, type Reading, readingOf, recast } from './classify.ts'
import { limitIn, placeIn } from './closed-forms.ts'
import { standingAlone } from './follow-up.ts'
import { grammarOf } from './grammar.ts'
import { mendSlips } from './mend-slips.ts'
import { mentionsIn } from './named-documents.ts'
import { withForm } from './question-forms/read-form.ts'
import { readParts } from './read-parts.ts'
import { clausesOf } from './segments.ts'
import { pointsIn } from './subjects/points.ts'
import { draftingOf } from './writing/read-drafting.ts'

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
  readAs?: AnotherWay['readAs']
  signal?: AbortSignal
}

/** People look something up between a draft and a change to it. */
const DRAFT_OPEN_FOR = 3
const MAY_COMPARE = 0.15
const COMPARES_NAMED_FILES = 0.25
const TOPIC_MAY_ASK = 0.3
const FOLLOWING: Kind[] = ['ask-follow-up', 'ask-more']
const FOLLOWED: Act[] = ['ask', 'agenda', 'calculate', 'summarise', 'compare']
const LOOKING_AHEAD: Act[] = ['agenda', 'tell']

/** The only place where the user's wording is read for what they want. */
export async function understand(message: Message, setting: Setting): Promise<Understanding> {
  const { embedder, signal, readAs, previous } = setting
  const asTyped = await readParts(message, embedder, signal)
  const wasOpenFor = previous?.draftOpenFor ?? 0
  const asTold = { drafting: readAs === 'draft' ? ('letter' as const) : undefined, mayDraft: false }
  const { drafting, mayDraft } = readAs
    ? asTold
    : await draftingOf(message.text, asTyped, wasOpenFor > 0, embedder, signal)
  if (drafting) return asRequestFor(drafting, asTyped, message, setting)

  const readings = asTheUserSays(
    await Promise.all(asTyped.map((reading) => pastSlips(reading, setting))),
    message,
    setting,
  )
  const turningPoint = readings.findLast(({ kind }) => kind === 'pretend' || kind === 'pretend-end')
  const pretending = turningPoint ? turningPoint.kind === 'pretend' : previous?.pretending
  const parts: Part[] = []
  for (const reading of readings) {
    const before = [...(previous?.parts ?? []), ...parts].findLast(({ act }) => act !== 'tell')
    const real = pretending && !readAs ? recast(reading, ['tell'], 'chat') : reading
    parts.push(await withForm(await partOf(real, before, message.at, setting), embedder, signal))
  }
  const draftOpenFor = wasOpenFor - 1
  return {
    parts,
    ...(pretending && { pretending }),
    ...(mayDraft && { mayDraft }),
    ...(draftOpenFor > 0 && { draftOpenFor }),
  }
}

/** One part, however many sentences it has. */
async function asRequestFor(
  drafting: Drafting,
  readings: Reading[],
  { text, at }: Message,
  setting: Setting,
): Promise<Understanding> {
  const [first] = readings
  if (!first) throw new RangeError('Every text has a reading.')
  const part = await partOf(recast({ ...first, said: text }, KINDS, 'write'), undefined, at, setting)
  const points = clausesOf(part.text.split('\n')[0] ?? '')
  const mayTell = !setting.readAs && readings.every(({ act }) => act === 'tell')
  return {
    parts: [{ ...part, drafting, points, mayTell }],
    draftOpenFor: DRAFT_OPEN_FOR,
    ...(setting.previous?.pretending && { pretending: true }),
  }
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
  const grammar = grammarOf(said)
  const period = findPeriod(said, at, LOOKING_AHEAD.includes(act) ? 'future' : 'past')
  if (act === 'chat' || (act === 'write' && said.includes('\n'))) return { ...reading, text: said, grammar, period }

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
    ...inTheLightOf(reading, grammar, mentions, documents),
    text,
    grammar,
    follows,
    period,
    place,
    limit: limit && { count: limit.count, unit: limit.unit },
    mentions,
    documentIds: mentions[0]?.documentIds,
    points: hasPoints ? await pointsIn(rest, namingTerms, embedder, signal) : undefined,
  }
}

/** Two texts named in one breath are a sign of a comparison. A bare topic may be words to search for, however it reads. */
function inTheLightOf(reading: Reading, grammar: Grammar, mentions: Mention[], documents: DocumentRow[]): Reading {
  const { said, chances } = reading
  const named = new Set(mentions.flatMap(({ documentIds }) => documentIds))
  const texts = documents.filter((document) => named.has(document.id) && !isSheet(document))
  if (texts.length > 1 && chances.compare >= COMPARES_NAMED_FILES) return recast(reading, KINDS, 'compare')
  const doubted = grammar === 'topic' && isEnglish(said) ? chances.tell * TOPIC_MAY_ASK : 0
  return doubted ? readingOf(said, { ...chances, tell: chances.tell - doubted, ask: chances.ask + doubted }) : reading
}
