import { z } from 'zod'
import type { MemoryChange } from '#memory/edit.ts'
import type { Undoable } from '#memory/forgetting/forgetting.ts'
import type { ImportReport } from '#memory/import/import-chats.ts'
import type { ImportProgress } from '#memory/import/importer.ts'
import type { Recalled } from '#memory/recall/recall.ts'
import { fullText, isCurrent, kindOf, sayings } from '#memory/rows.ts'
import { type MemorySettings, memorySettings } from '#memory/settings.ts'
import { undoNote } from '#memory/unlearn.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { Scope } from '#shared/scope.ts'
import { fileSchema, validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { MemoryKind, MemoryRow } from '#storage/tables/memories.ts'
import type { Host } from '../host.ts'
import { scopeSchema } from '../scope-schema.ts'

export interface ListedMemory extends MemoryRow {
  kind: MemoryKind
  current: boolean
}

export interface MemoryMethods {
  /** Oldest first. With a chat: those that were said in it. */
  'memory.list': Method<{ scope: Scope; chatId?: string }, ListedMemory[]>
  'memory.recall': Method<{ scope: Scope; query: string; limit?: number; at?: number }, Recalled[]>
  'memory.update': Method<{ id: string; change: MemoryChange }>
  /** Deletes the memory alone, brings back what it replaced, and stops its message from being recalled. */
  'memory.undo': Method<{ id: string }>
  'memory.forget': Method<{ id: string }>
  'memory.forgetEverything': Method
  /** Forgets those that are chosen of the memories that a reply asked about, which may be none. */
  'memory.confirmForgetting': Method<{ chatId: string; replyId: string; ids: string[] }>
  /** What was last forgotten on a request in a chat, while that can be undone. */
  'memory.undoable': Method<undefined, Undoable | undefined>
  'memory.undoForgetting': Method
  /** Drops the copies from which forgetting is undone. */
  'memory.leaveChat': Method<{ chatId: string }>
  /** Resolves when every message can be recalled by meaning. */
  'memory.resume': Method
  'chats.import': Method<{ file: File }, ImportReport>
  'chats.importProgress': Method<undefined, ImportProgress | undefined>
  'memory.settings': Method<undefined, MemorySettings>
  'memory.updateSettings': Method<Partial<MemorySettings>>
}

const recallSchema = z.object({
  scope: scopeSchema,
  query: z.string(),
  limit: z.int().min(1).default(10),
  at: z.number().optional(),
})

export function memoryHandlers({ workspace, scheduler, now }: Host): Handlers<MemoryMethods> {
  return {
    'memory.list': async ({ scope, chatId }) =>
      (await (await workspace()).memory.all(validate(scopeSchema, scope)))
        .filter((memory) => chatId === undefined || sayings(memory).some((saying) => saying.chatId === chatId))
        .map((memory) => ({ ...memory, text: fullText(memory), kind: kindOf(memory), current: isCurrent(memory) })),
    'memory.recall': async (input, { signal }) => {
      const { scope, query: text, limit, at = now() } = validate(recallSchema, input)
      const { memory } = await workspace()
      return text.trim() ? scheduler.urgent(() => memory.recall({ text, limit, at, signal, scope })) : []
    },
    'memory.update': async ({ id, change }) => (await workspace()).memory.edit(id, change),
    'memory.undo': async ({ id }) => undoNote((await workspace()).db, id),
    'memory.forget': async ({ id }) => (await workspace()).memory.forgetting.now([validate(z.string(), id)]),
    'memory.confirmForgetting': async ({ chatId, replyId, ids }) => {
      const { chats, memory } = await workspace()
      const messages = await chats.messages(chatId)
      const at = messages.findIndex(({ id }) => id === replyId)
      const [request, answer] = [messages[at - 1], messages[at]?.answer]
      if (!request || !answer?.asksToForget) throw new AlcoveError('not-found', 'That has been answered already.')
      const found = answer.memories.filter(({ id }) => ids.includes(id))
      const asked = { chatId, messageId: request.id }
      await (found.length > 0 ? memory.forgetting.onRequest(found, asked) : memory.forgetting.decline(asked))
    },
    'memory.undoable': async () => (await workspace()).memory.forgetting.undoable(),
    'memory.undoForgetting': async () => (await workspace()).memory.forgetting.undo(),
    'memory.leaveChat': async ({ chatId }) => (await workspace()).memory.forgetting.release(chatId),
    'memory.resume': async () => (await workspace()).memory.resume(),
    'memory.forgetEverything': async () => (await workspace()).memory.forgetting.everything(),
    'chats.import': async ({ file }, { signal }) =>
      (await workspace()).memory.importer.add(validate(fileSchema, file), signal),
    'chats.importProgress': async () => (await workspace()).memory.importer.progress(),
    'memory.settings': async () => memorySettings.read((await workspace()).db),
    'memory.updateSettings': async (change) => {
      const { db, memory } = await workspace()
      await memorySettings.update(db, change)
      void memory.resume()
    },
  }
}
