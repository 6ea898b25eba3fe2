import type { NearMemory } from '#memory/memory-index.ts'
import type { ChatEngine, Models } from '#models/types.ts'
import type { Trace, UsedMemory } from '#shared/answer.ts'
import type { Scope } from '#shared/scope.ts'
import type { Understanding } from '#shared/understanding.ts'
import type { ChatRow, MessageRow } from '#storage/tables/chats.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import type { MemoryRow } from '#storage/tables/memories.ts'
import type { AnswerSettings } from './answer-settings.ts'
import type { AskOptions, Draft } from './ask-options.ts'
import type { Workspace } from './workspace.ts'

/** What memory brings to a turn. */
export interface Recollection {
  scope: Scope
  /** All that this chat can see and that was said before this message, superseded ones included. Oldest first. */
  known: MemoryRow[]
  /** Standing instructions, which always apply. Oldest first. */
  instructions: UsedMemory[]
  /** Current memories by nearness to the message. */
  near: NearMemory[]
  /** Those of them that bear on it. */
  facts: UsedMemory[]
}

/** One message on its way to an answer. */
export interface Turn {
  workspace: Workspace
  models: Models
  settings: AnswerSettings
  options: AskOptions
  chat: ChatRow
  /** Already stored, unless the chat is private. */
  message: MessageRow
  understanding: Understanding
  /** Those that this chat can search. */
  documents: DocumentRow[]
  recollection: Recollection
  /** The chat's latest messages before this one, oldest first. */
  history: MessageRow[]
  signal: AbortSignal
  /** Filled in as the turn goes. */
  trace: Omit<Trace, 'route' | 'reason'>
  /** Undefined when there is none or the turn is for quotes only. It may have to load: show what there is first. */
  engine(): Promise<ChatEngine | undefined>
  show(draft: Draft): void
}
