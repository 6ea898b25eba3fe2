import type { Answer } from '#shared/answer.ts'
import { draftAsText } from '#shared/text/draft-text.ts'
import type { Part } from '#shared/understanding.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import { findActions } from '../evidence/actions/find-actions.ts'
import { type Fact, factsOf, notedFact } from '../evidence/facts/fact.ts'
import { notesOnSender } from '../evidence/facts/from-notes.ts'
import type { Turn } from '../turn-context.ts'
import { actionList, factList } from '../writing/drafts/lists.ts'
import { addition, newDraft, rewriting } from '../writing/drafts/tasks.ts'
import { writeDraft } from '../writing/drafts/write-draft.ts'
import { largeEngine } from '../writing/generate.ts'
import { additionFacts, letterFacts, sourceOfActions } from './drafts/gather-facts.ts'
import { sourcesOf } from './look-up.ts'
import type { Offer, Route } from './offer.ts'

/** Writes a letter or a list of actions from cited facts, or changes the chat's last one. */
export const draft: Route = async (turn, part) => {
  if (!part.drafting) return undefined
  if (part.drafting === 'letter') return letter(turn, part)
  if (part.drafting === 'actions') return actions(turn, part)
  const last = turn.history.findLast(({ answer }) => answer?.draft || answer?.wantsLargerModel)
  return last && offerOf('It asks for a change to the last draft.', () => changed(turn, part, last))
}

function offerOf(reason: string, write: Offer['write']): Offer {
  return { route: 'draft', reason, probability: 1, write }
}

async function letter(turn: Turn, part: Part): Promise<Offer | undefined> {
  turn.show({ activity: 'Gathering the facts' })
  const sender = await notesOnSender(turn)
  const found = await letterFacts(turn, part, sender)
  // With nothing to get wrong, a small model may as well try.
  if (found.length === 0 && (await turn.models.chosenChat())?.kind !== 'large') return undefined
  return offerOf('It asks for a draft, so the facts for one were gathered first.', async () => {
    const facts: Fact[] = [
      // What the user has said of who signs comes before what a document suggests.
      ...found.filter(({ memory, role }) => !sender.some(({ id }) => role === 'sender' || id === memory?.id)),
      ...turn.recollection.instructions.filter(({ id }) => !sender.some((note) => note.id === id)).map(notedFact),
      ...sender.map((note): Fact => ({ ...notedFact(note), role: 'sender' })),
    ]
    const listed = factList(facts)
    const engine = await largeEngine(turn, found.length > 0 ? listed : undefined)
    return engine ? writeDraft(turn, engine, newDraft(turn.message.text, facts), facts) : listed
  })
}

async function actions(turn: Turn, part: Part): Promise<Offer | undefined> {
  const passages = await sourceOfActions(turn, part)
  turn.show({ activity: 'Looking for actions' })
  const found = await findActions(sourcesOf(turn), passages)
  return found.length === 0
    ? undefined
    : offerOf('It asks for a list of actions, so every sentence was read.', () => actionList(found))
}

async function changed(turn: Turn, part: Part, { text, answer }: MessageRow): Promise<Answer> {
  const known = answer ? factsOf(answer) : []
  const added = part.drafting === 'add' ? await additionFacts(turn, part, known[0]?.citation) : []
  const facts = [...known, ...added.filter((fact) => !known.some((other) => other.text === fact.text))]
  const engine = answer?.draft ? await largeEngine(turn) : undefined
  if (!engine) return factList(facts)
  const [request, before] = [turn.message.text, draftAsText(text)]
  const task =
    part.drafting === 'add' ? addition(request, before, added) : rewriting(request, before, part.drafting === 'alter')
  return writeDraft(turn, engine, task, facts)
}
