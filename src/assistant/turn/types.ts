import type { ChatEngine, Models } from '#models/types.ts'
import type { Answer, RouteName, Trace, UsedMemory } from '#shared/answer.ts'
import type { ChatRow, MessageRow } from '#storage/tables/chats.ts'
import type { AnswerSettings } from '../answer-settings.ts'
import type { AskOptions, Draft } from '../methods/chat-types.ts'
import type { Workspace } from '../workspace.ts'

/** One message on its way to an answer. */
export interface Turn {
  workspace: Workspace
  models: Models
  settings: AnswerSettings
  options: AskOptions
  chat: ChatRow
  /** Already stored, unless the chat is private. */
  message: MessageRow
  /** The chat's latest messages before this one, oldest first. */
  history: MessageRow[]
  signal: AbortSignal
  /** Filled in as the turn goes. */
  trace: Omit<Trace, 'route' | 'reason'>
  /** Undefined when there is none or the turn is for quotes only. It may have to load: show what there is first. */
  engine(): Promise<ChatEngine | undefined>
  show(draft: Draft): void
}

/** What memory brings to a turn. */
export interface Recollection {
  /** Standing instructions, which always apply. */
  instructions: UsedMemory[]
  /** Facts and preferences that bear on the message, best first. */
  facts: UsedMemory[]
}

export interface Reply {
  route: RouteName
  /** Why this route, in the user's words. */
  reason: string
  answer: Answer
}

/** Answers a turn, or leaves it to the next route. */
export type Route = (turn: Turn, recollection: Recollection) => Promise<Reply | undefined>
