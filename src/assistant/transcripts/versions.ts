import { AlcoveError } from '#shared/errors.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import type { Chats } from './chats.ts'

interface Exchange {
  question: MessageRow
  reply?: MessageRow
  /** The user went on without a reply, so their next message has its place. */
  isPassedOver?: boolean
}

export async function exchangeOf(chats: Chats, chatId: string, messageId: string): Promise<Exchange> {
  const messages = await chats.messages(chatId)
  const at = messages.findIndex(({ id, role }) => id === messageId && role === 'user')
  const [question, next] = [messages[at], messages[at + 1]]
  if (!question) throw new AlcoveError('not-found', 'That message is no longer in this chat.')
  return { question, reply: next?.role === 'assistant' ? next : undefined, isPassedOver: next?.role === 'user' }
}

/** Every reply that the message has had. One that was stopped before its first word is not worth going back to. */
function allReplies({ question: { otherReplies = [] }, reply }: Exchange): MessageRow[] {
  const next = Math.max(0, ...otherReplies.map(({ version = 0 }) => version + 1))
  return reply?.text ? [...otherReplies, { version: next, ...reply }] : otherReplies
}

/** The replies to keep when a message is answered again. One that said what was noted or forgotten would no longer be true. */
export async function repliesToKeep(chats: Chats, exchange: Exchange): Promise<MessageRow[] | undefined> {
  const { question, reply } = exchange
  const didSomething =
    reply && (reply.answer?.asksToForget || (await chats.trace(reply.chatId, reply.id))?.route === 'note')
  const kept = allReplies(didSomething ? { question } : exchange)
  return kept.length > 0 ? kept : undefined
}

export async function showReply(chats: Chats, exchange: Exchange, replyId: string): Promise<void> {
  const all = allReplies(exchange)
  const shown = all.find(({ id }) => id === replyId)
  if (!shown || exchange.isPassedOver) throw new AlcoveError('not-found', 'That answer is no longer kept.')
  const others = all.filter((other) => other !== shown)
  const question = { ...exchange.question, otherReplies: others.length > 0 ? others : undefined, error: undefined }
  await chats.putReply(question, shown)
}

/** After a new reply has failed, or was stopped with nothing written, the one that was shown before comes back. */
export async function showLastIfUnanswered(chats: Chats, chatId: string, messageId: string): Promise<void> {
  const exchange = await exchangeOf(chats, chatId, messageId)
  const earlier = exchange.question.otherReplies?.at(-1)
  if (earlier && !exchange.reply?.text) await showReply(chats, exchange, earlier.id)
}
