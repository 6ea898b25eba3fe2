import { gather } from '../evidence/gather.ts'
import type { Evidence } from '../evidence/types.ts'
import { wordAnswer } from '../grounding/wording.ts'
import { exactFacts, factReply, nearestSaying } from '../memory/fact-route.ts'
import type { Recollection } from '../memory/recollect.ts'
import type { Reply, Route } from '../turn/route.ts'
import type { Turn } from '../turn/turn.ts'
import { contradicts } from './conflicts.ts'
import { questionOf } from './question.ts'
import { NOT_FOUND, quotedAnswer, refusal } from './replies.ts'
import { documentsInScope } from './scope.ts'

/** Looks the question up, and weighs what the documents say against what the user has said. */
export const documentRoute: Route = async (turn, recollection) => {
  const { intent, chat } = turn
  const documents = await documentsInScope(turn)
  const searches = documents.length > 0 && (!intent.task || chat.documentMode === 'documents')
  if (searches) turn.show({ activity: 'Searching your documents' })
  const question = questionOf(turn, documents)
  const evidence = searches ? await gather(turn, recollection, question) : undefined
  const conflicts = recollection.near
    .map(({ memory }) => memory)
    .filter((memory) => evidence?.quotes.some((quote) => contradicts(quote, memory)))

  const told = exactFacts(turn, recollection)
  if (told.length > 0 && !told.some((memory) => conflicts.includes(memory))) return factReply(told)
  if (evidence?.band === 'sure') {
    const answer = await wordAnswer({
      turn,
      recollection,
      evidence,
      question: question.text,
      quoted: quotedAnswer(evidence, conflicts),
    })
    return { route: 'documents', reason: 'A passage in your documents answers it.', answer }
  }
  const remembered =
    evidence?.facts.length || conflicts.length > 0 ? undefined : await nearestSaying(turn, recollection)
  if (remembered) return remembered
  if (evidence?.band === 'unsure' && !intent.chatter) {
    return {
      route: 'documents',
      reason: 'A passage comes close, but may not answer it.',
      answer: quotedAnswer(evidence, conflicts),
    }
  }
  return withoutEvidence(turn, recollection, evidence)
}

function withoutEvidence({ intent, chat }: Turn, _: Recollection, evidence?: Evidence): Reply | undefined {
  if (chat.documentMode === 'documents') return refusal('This chat answers from documents only.', NOT_FOUND, evidence)
  if (intent.task || (intent.chatter && !intent.personal) || intent.asksAdvice) return undefined
  if (intent.personal)
    return refusal(
      'It is about you, and nothing says.',
      'That is not in your documents, and you have not told me.',
      evidence,
    )
  if (intent.mentionsDocuments || evidence?.nearLibrary)
    return refusal('It is close to your documents, but no passage answers it.', NOT_FOUND, evidence)
  return undefined
}
