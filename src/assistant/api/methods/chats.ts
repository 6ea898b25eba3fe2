import { z } from 'zod'
import { withChatModel } from '#models/with-chat-model.ts'
import { validate } from '#shared/validate.ts'
import type { Handlers } from '#shared/workers/protocol.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import { chatNotFound } from '../../transcripts/chat-store.ts'
import type { Chats } from '../../transcripts/chats.ts'
import { findChats } from '../../transcripts/find-chats.ts'
import { titleFrom, UNTITLED } from '../../transcripts/title.ts'
import { exchangeOf, repliesToKeep, showLastIfUnanswered, showReply } from '../../transcripts/versions.ts'
import type { TurnRequest } from '../../turn/open-turn.ts'
import { documentsInScope } from '../../turn/scope.ts'
import { takeTurn } from '../../turn/take-turn.ts'
import type { Host } from '../host.ts'
import { scopeSchema } from '../scope-schema.ts'
import type { ChatMethods } from './chat-types.ts'

const LONGEST_MESSAGE = 100_000

const textSchema = z
  .string()
  .trim()
  .min(1, 'The message is empty.')
  .max(LONGEST_MESSAGE, 'The message is over 100,000 characters. Add it to the library as a document instead.')
const askSchema = z.object({ chatId: z.string(), text: textSchema, at: z.number().min(0).max(8.64e15).optional() })
const titleSchema = z
  .string()
  .trim()
  .min(1, 'A chat needs a name.')
  .max(200, 'A chat’s name can have at most 200 characters.')

export function chatHandlers(host: Host): Handlers<ChatMethods> {
  const answer = (request: TurnRequest, store: (chats: Chats) => Promise<MessageRow>): ReturnType<typeof takeTurn> =>
    withChatModel(host, request.signal, (models) => takeTurn({ ...host, models }, request, store))
  const betweenTurns = (chatId: string, work: (chats: Chats) => Promise<void>): Promise<void> =>
    host.exclusive(`chat ${chatId}`, async () => work((await host.workspace()).chats))
  return {
    'chats.create': async (options) => {
      const { chats, personas } = await host.workspace()
      const personaId = validate(z.string().optional(), options.personaId)
      const id = crypto.randomUUID()
      const greeting = personaId === undefined ? undefined : await personas.greeting(personaId, id)
      const at = host.now()
      const chat = { ...options, id, title: UNTITLED, createdAt: at, updatedAt: at, revision: 0 }
      await chats.add(chat, greeting ? { id: crypto.randomUUID(), role: 'assistant', text: greeting, at } : undefined)
      return chat
    },
    'chats.list': async ({ query, ...input }, { signal }) => {
      const scope = validate(scopeSchema, input.scope)
      const { chats } = await host.workspace()
      return query?.trim() ? findChats(chats, scope, query, signal) : chats.all(scope)
    },
    'chats.get': async ({ id }) => (await host.workspace()).chats.get(id),
    'chats.update': async ({ id, change }) => {
      const title = change.title === undefined ? {} : { title: validate(titleSchema, change.title) }
      const update = (chats: Chats): Promise<void> => chats.update(id, { ...change, ...title })
      // A turn that is under way would leave its notes in the old project.
      await ('projectId' in change ? betweenTurns(id, update) : update((await host.workspace()).chats))
    },
    'chats.remove': async ({ id, forget = false }) => {
      const workspace = await host.workspace()
      await workspace.chats.remove(id, forget)
      void workspace.memory.resume()
    },
    'chats.messages': async ({ chatId, latest }) => (await host.workspace()).chats.messages(chatId, latest),
    'chats.documents': async ({ chatId }) => {
      const workspace = await host.workspace()
      const chat = await workspace.chats.get(chatId)
      return chat ? (await documentsInScope(workspace, chat)).map(({ id, name }) => ({ id, name })) : []
    },
    'chats.trace': async ({ chatId, messageId }) => (await host.workspace()).chats.trace(chatId, messageId),

    'chats.ask': (input, context) => {
      const { chatId, text, at } = validate(askSchema, input)
      return answer({ chatId, options: input, ...context }, async (chats) => {
        const chat = await chats.get(chatId)
        if (!chat) throw chatNotFound(chatId)
        const message = { id: crypto.randomUUID(), text, at: at ?? host.now(), pasted: input.pasted }
        const stored = await chats.append(chatId, { ...message, role: 'user' })
        if (chat.title === UNTITLED) await chats.update(chatId, { title: titleFrom(text) })
        return stored
      })
    },
    'chats.askAgain': ({ chatId, messageId, text, ...options }, context) =>
      answer({ chatId, options, ...context }, async (chats) => {
        const exchange = await exchangeOf(chats, chatId, messageId)
        const old = exchange.question
        const pasted = [...(old.pasted ?? []), ...(options.pasted ?? [])]
        const message = { ...old, text: validate(textSchema, text ?? old.text), pasted, error: undefined }
        message.otherReplies = message.text === old.text ? await repliesToKeep(chats, exchange) : undefined
        await chats.rewindTo(message)
        if (options.readAs || options.route || options.documentId || options.modelOnly)
          await (await host.workspace()).memory.unlearn([messageId])
        if ((await chats.get(chatId))?.title === titleFrom(old.text)) {
          await chats.update(chatId, { title: titleFrom(message.text) })
        }
        return message
      }).finally(() => betweenTurns(chatId, (chats) => showLastIfUnanswered(chats, chatId, messageId)).catch(() => {})),
    'chats.showReply': ({ chatId, messageId, replyId }) =>
      betweenTurns(chatId, async (chats) => showReply(chats, await exchangeOf(chats, chatId, messageId), replyId)),
  }
}
