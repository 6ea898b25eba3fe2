import { openTextIndex } from '#search/text-index.ts'
import type { Entry, TextIndex } from '#search/types.ts'
import { unescapeMarkdown } from '#shared/text/markdown.ts'
import type { Database } from '#storage/database.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import { wordsToForget } from '../capture/commands.ts'
import { FORGOTTEN } from '../forget.ts'

/** A chat is an owner, and a message's key is its position. */
export function openMessageIndex(db: Database): TextIndex {
  return openTextIndex(db, 'messages', {
    tables: ['chats'],
    revisions: async () => new Map((await db.chats.toArray()).map(({ id, revision }) => [id, String(revision)])),
    entries: async (chatId): Promise<Entry[]> =>
      (await db.messages.where({ chatId }).sortBy('position'))
        .filter(isRecallable)
        .map((message) => ({ key: String(message.position), text: spokenText(message) })),
  })
}

/** A reply from memory only repeats what is stored, and would go on repeating it after it had changed. */
export function isRecallable({ role, text, answer, unrecalled }: MessageRow): boolean {
  if (unrecalled || text === FORGOTTEN) return false
  return role === 'user' ? wordsToForget(text) === undefined : answer?.basis !== 'memory' && answer?.basis !== 'none'
}

export function spokenText({ text, answer }: MessageRow): string {
  return answer ? unescapeMarkdown(text).replace(/ ?\[\d+\]/g, '') : text
}
