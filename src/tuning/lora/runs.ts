import { cancelledError } from '#shared/errors.ts'
import { watchTables } from '#storage/changes.ts'
import type { TrainingRow } from '#storage/tables/adapters.ts'
import type { TuningOptions } from '../types.ts'

/** Which trainings are running. Every tab sees the same, and any of them can pause one. */
export interface Runs {
  /** Does nothing if it is running already. The signal tells `train` of a pause. */
  run(personaId: string, train: (signal: AbortSignal) => Promise<void>): Promise<void>
  pause(personaId: string): Promise<void>
  isRunning(row: TrainingRow): Promise<boolean>
  close(): void
}

export function createRuns({ db, exclusive, isUnderWay, onTraining }: TuningOptions): Runs {
  const here = new Map<string, AbortController>()
  const awaited = new Set<string>()
  const lockOf = (personaId: string): string => `training ${db.name} ${personaId}`

  async function isRunning({ personaId, wanted }: TrainingRow): Promise<boolean> {
    if (!wanted || !(await isUnderWay(lockOf(personaId)))) return false
    if (!here.has(personaId) && !awaited.has(personaId)) {
      awaited.add(personaId)
      // A tab that closes writes nothing, but its lock is freed.
      void exclusive(lockOf(personaId), async () => awaited.delete(personaId)).then(onTraining)
    }
    return true
  }

  async function untilPaused(personaId: string, train: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const paused = new AbortController()
    here.set(personaId, paused)
    const look = async (): Promise<void> => {
      if (!(await db.trainings.get(personaId).catch(() => undefined))?.wanted) paused.abort(cancelledError())
    }
    const stopWatching = watchTables(db, (tables) => tables.includes('trainings') && look())
    try {
      await db.trainings.update(personaId, { wanted: true })
      await exclusive('training', () => train(paused.signal))
    } finally {
      stopWatching()
      here.delete(personaId)
    }
  }

  return {
    isRunning,
    async run(personaId, train): Promise<void> {
      const row = await db.trainings.get(personaId)
      if (!row || (await isRunning(row))) return
      await exclusive(lockOf(personaId), () => untilPaused(personaId, train)).finally(onTraining)
    },
    async pause(personaId): Promise<void> {
      here.get(personaId)?.abort(cancelledError())
      await db.trainings.update(personaId, { wanted: false })
    },
    close(): void {
      for (const paused of here.values()) paused.abort(cancelledError())
    },
  }
}
