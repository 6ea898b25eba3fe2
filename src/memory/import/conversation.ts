import { digest } from '#shared/hash.ts'

import { chatGptSchema, chatGptTurns } from './chatgpt.ts'
import { claudeSchema, claudeTurns } from './claude.ts'
import type { Turns } from './turns.ts'

export interface ImportedMessage {
  id: string
  role: 'user' | 'assistant'
  text: string
  at: number
}

export interface Conversation {
  /** The same in every export of it. */
  id: string
  title: string
  /** Those of the branch that was on screen, oldest first. */
  messages: ImportedMessage[]
  /** How many messages could not be read. */
  unread: number
}

/** Undefined for anything that is not a readable conversation from ChatGPT or Claude. */
export function readConversation(value: unknown, now: number): Conversation | undefined {
  const chatGpt = chatGptSchema.safeParse(value).data
  if (chatGpt)
    return assemble(
      chatGpt.conversation_id ?? chatGpt.id,
      chatGpt.title,
      chatGptTurns(chatGpt),
      chatGpt.create_time ?? now,
    )
  const claude = claudeSchema.safeParse(value).data
  return claude && assemble(claude.uuid, claude.name, claudeTurns(claude), claude.created_at ?? now)
}

function assemble(
  ownId: string | null | undefined,
  title: string | null | undefined,
  { turns, unread }: Turns,
  startedAt: number,
): Conversation {
  const id = `imported-${ownId ?? digest(JSON.stringify([title, turns[0]]))}`
  let at = turns.find((turn) => turn.at)?.at ?? startedAt
  const messages = turns.flatMap(({ role, text, ...turn }, index): ImportedMessage[] => {
    at = turn.at ?? at
    return (role === 'user' || role === 'assistant') && text.trim()
      ? [{ id: `${id}-${turn.id ?? index}`, role, text: text.trim(), at }]
      : []
  })
  return { id, title: title?.trim().slice(0, 200) || 'Imported chat', messages, unread }
}
