import type { TableName } from '#storage/database.ts'

/** What the page is told has changed: a table, or state that no table holds. `everything` is a new workspace. */
export type Topic = TableName | 'models' | 'indexing' | 'folderActivity' | 'profiles' | 'everything'

export type WorkerKind = 'llm' | 'embedding' | 'reader' | 'tuning'

/**
 * What the assistant says to the page unasked. For a launch, the new worker serves on `port`; any message on
 * `control` means "end it" one way and "it has ended" the other.
 */
export type AssistantMessage =
  { type: 'changed'; topics: Topic[] } | { type: 'launch'; kind: WorkerKind; port: MessagePort; control: MessagePort }
