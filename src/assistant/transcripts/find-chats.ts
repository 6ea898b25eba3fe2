import { splitSentences } from '#language/sentences.ts'
import { fold } from '#language/words.ts'
import type { Scope } from '#shared/scope.ts'
import { unescapeMarkdown } from '#shared/text/markdown.ts'
import type { ChatRow, MessageRow } from '#storage/tables/chats.ts'
import type { Chats } from './chats.ts'

/** The chats whose title, or one of whose messages, holds every word of the query. */
export async function findChats(
  chats: Chats,
  scope: Scope,
  query: string,
  signal: AbortSignal,
): Promise<(ChatRow & { excerpt?: string })[]> {
  const wanted = fold(query).split(/\s+/).filter(Boolean)
  const holdsAll = (text: string): boolean => {
    const folded = fold(text)
    return wanted.every((word) => folded.includes(word))
  }

  const found: (ChatRow & { excerpt?: string })[] = []
  for (const chat of await chats.all(scope)) {
    signal.throwIfAborted()
    if (holdsAll(chat.title)) {
      found.push(chat)
      continue
    }
    const text = (await chats.messages(chat.id)).map(shownText).find(holdsAll)
    if (text) found.push({ ...chat, excerpt: splitSentences(text).find(holdsAll) ?? text })
  }
  return found
}

function shownText({ role, text }: MessageRow): string {
  return role === 'assistant' ? unescapeMarkdown(text) : text
}
