import type { Answer } from '#shared/answer.ts'
import type { Part } from '#shared/understanding.ts'
import { type Offer, SURE } from '../routes/offer.ts'
import { playPersona } from '../routes/play-persona.ts'
import type { Turn } from '../turn-context.ts'
import { KINDS, recast } from '../understand/classify.ts'
import { type Bid, gather } from './gather.ts'
import { ROUTES, type RouteKey } from './routes.ts'

export interface Choice {
  offer: Offer
  alternatives?: Answer['alternatives']
  /** It is recorded, and its words are not shown. */
  silent?: boolean
}

/** Shares of the best score. */
const CLOSE = 0.8
const LEVEL = 0.98

const OF_MEMORY: RouteKey[] = ['recall', 'agenda', 'list-notes', 'look-back']
const ALL = Object.keys(ROUTES) as RouteKey[]

/** The offers to write: one for each part of the message, less those that would say the same. */
export async function choose(turn: Turn): Promise<Choice[]> {
  const { chat, understanding } = turn
  const choices: Choice[] = []
  for (const part of understanding.parts) {
    choices.push(
      ...(chat.personaId === undefined ? [await best(turn, part)] : await inPlay(turn, part, chat.personaId)),
    )
  }
  const [first] = choices
  if (first && understanding.mayDraft && chat.personaId === undefined && first.offer.route !== 'model')
    first.alternatives = [...(first.alternatives ?? []), AS_A_DRAFT]
  // These routes answer the whole message at once.
  const isWhole = ({ offer }: Choice): boolean => ['model', 'persona', 'write-from', 'draft'].includes(offer.route)
  return choices.filter((choice) => !isWhole(choice) || choice === choices.findLast(isWhole))
}

function allowed({ options, chat }: Turn, part: Part): RouteKey[] {
  if (options.modelOnly) return ['converse']
  if (options.selection) return ['write-from']
  if (options.readAs === 'note') return ['note']
  const asked = ALL.find((name) => name === options.route)
  if (asked) return [asked]
  const fromDocuments = chat.documentMode === 'documents' || options.documentId !== undefined
  if (fromDocuments && part.act === 'write') return [part.drafting ? 'draft' : 'look-up']
  return ALL.filter(
    (name) =>
      !(options.documentId !== undefined && OF_MEMORY.includes(name)) && !(fromDocuments && name === 'converse'),
  )
}

async function best(turn: Turn, part: Part): Promise<Choice> {
  const bids = await gather(turn, part, allowed(turn, part))
  turn.trace.offers = bids.map(({ weighed }) => weighed)
  const [first, second] = bids
  const isNote = ({ name }: Bid): boolean => name === 'note'
  if (second && second.score >= first.score * LEVEL && isNote(first) !== isNote(second)) return WHICH_IS_IT
  if (part.mayTell && first.name === 'draft') return { offer: first.offer, alternatives: [AS_A_NOTE] }
  // Nothing could be drafted, so it must not be lost.
  if (part.mayTell) return best(turn, { ...part, ...recast(part, KINDS, 'tell'), mayTell: false })
  const close = bids
    .slice(1)
    .find(({ score, offer }) => score >= first.score * CLOSE && offer.source && offer.route !== 'model')
  return {
    offer: first.offer,
    alternatives: close && [{ label: `From ${close.offer.source} instead`, way: { route: close.name } }],
  }
}

const AS_A_NOTE = { label: 'Keep it as a note instead', way: { readAs: 'note' } } as const
const AS_A_DRAFT = { label: 'Write a draft instead', way: { readAs: 'draft' } } as const

const WHICH_IS_IT: Choice = {
  offer: {
    route: 'none',
    reason: 'It reads as much like a question as like a note.',
    probability: 0,
    write: () => ({
      text: 'Is that a question, or a note to keep?',
      basis: 'none',
      sure: false,
      citations: [],
      memories: [],
    }),
  },
  alternatives: [
    { label: 'A question', way: { readAs: 'question' } },
    { label: 'A note', way: { readAs: 'note' } },
  ],
}

/** In a play most lines are the play's: "Forget the dragon" is no order. A note is kept without a receipt. */
async function inPlay(turn: Turn, part: Part, personaId: string): Promise<Choice[]> {
  const inCharacter = { offer: await playPersona(turn, personaId) }
  if (turn.options.modelOnly) return [inCharacter]
  const [{ name, offer }] = await gather(turn, part, ['note', 'forget', 'look-up'])
  if (name === 'note') return [{ offer, silent: true }, inCharacter]
  return offer.probability >= SURE && part.probability >= SURE ? [{ offer }] : [inCharacter]
}
