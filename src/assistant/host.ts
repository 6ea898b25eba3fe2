import type { ModelManager } from '#models/manager-types.ts'
import type { Scheduler } from '#shared/scheduler.ts'
import type { TableName } from '#storage/database.ts'
import type { Workspace } from './workspace.ts'

/** What the page is told has changed: a table, or state that no table holds. `everything` is a new workspace. */
export type Topic = TableName | 'models' | 'indexing' | 'profiles' | 'everything'

/** What outlives a profile: the models, the scheduler, and the way to the open profile's workspace. */
export interface Host {
  models: ModelManager
  scheduler: Scheduler
  now(): number
  workspace(): Promise<Workspace>
  /** Closes the workspace and opens the active profile's, after a switch or a restore. */
  reopen(): Promise<void>
  announce(topic: Topic): void
}
