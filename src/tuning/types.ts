import type { Models } from '#models/types.ts'
import type { Exclusive, IsUnderWay } from '#shared/exclusive.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import type { Database } from '#storage/database.ts'

export interface TuningOptions {
  db: Database
  models: Models
  exclusive: Exclusive
  isUnderWay: IsUnderWay
  launchTuning: LaunchWorker
  now: () => number
  /** Resolves when no question and no indexing is waiting. */
  waitForTurn: () => Promise<void>
  /** Called when a run ends, which no table shows. */
  onTraining: () => void
}
