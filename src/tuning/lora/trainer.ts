import { BUILT_CHAT_MODELS, findModel } from '#models/catalogue/catalogue.ts'
import { probeDevice } from '#models/device.ts'
import { withChatModel } from '#models/with-chat-model.ts'
import { AlcoveError, hasCode, toErrorRecord } from '#shared/errors.ts'
import type { TrainingRow } from '#storage/tables/adapters.ts'
import type { Adapters } from '../adapters.ts'
import type { TuningClient } from '../in-worker/client.ts'
import type { TuningOptions } from '../types.ts'
import { checkMemory, estimateStepSeconds, measuredStepSeconds } from './estimates.ts'
import { createRuns } from './runs.ts'
import type { Sample } from './samples.ts'
import { isFinished, statusOf, type TrainingStatus } from './status.ts'
import { takeStep } from './step.ts'

/** A persona has one run at most. It changes nothing about the persona until it is kept. */
export interface Trainer {
  /** Checks the data and the device, and stores a run that has not begun. */
  plan(
    request: { personaId: string; modelId: string; name: string; samples: Sample[] },
    signal: AbortSignal,
  ): Promise<void>
  /** Goes on from the last stored step. Resolves when the run is finished or paused. */
  run(personaId: string): Promise<void>
  pause(personaId: string): Promise<void>
  discard(personaId: string): Promise<void>
  keep(personaId: string): Promise<void>
  finished(personaId: string): Promise<TrainingRow>
  status(personaId: string): Promise<TrainingStatus | undefined>
  close(): void
}

export function createTrainer(client: TuningClient, adapters: Adapters, options: TuningOptions): Trainer {
  const { db, waitForTurn } = options
  const runs = createRuns(options)

  /** False if the run was discarded meanwhile, perhaps in another tab. */
  const save = async (row: TrainingRow, change: Partial<TrainingRow>): Promise<boolean> =>
    (await db.trainings
      .where({ personaId: row.personaId })
      .and(({ id }) => id === row.id)
      .modify(change)) > 0

  async function train(personaId: string, signal: AbortSignal): Promise<void> {
    const row = await db.trainings.get(personaId)
    if (!row || !(await save(row, { error: undefined }))) return
    const paused = new Promise((resolve) => signal.addEventListener('abort', resolve))
    try {
      await client.run(row.modelId, signal, async (worker, on) => {
        // Read again, because a step that failed half way may have changed the last copy.
        const current = (await db.trainings.get(personaId)) ?? row
        const timesTaken: number[] = []
        while (!isFinished(current)) {
          const started = performance.now()
          await takeStep(current, async (batch, updates) => {
            await Promise.race([waitForTurn(), paused])
            signal.throwIfAborted()
            return worker.call('gradient', { ...on, batch, updates }, { signal })
          })
          timesTaken.push((performance.now() - started) / 1000)
          current.secondsPerStep = measuredStepSeconds(timesTaken) ?? current.secondsPerStep
          const { wanted: _, ...progress } = current
          if (!(await save(row, progress))) return
        }
      })
    } catch (error) {
      if (!hasCode(error, 'cancelled')) await save(row, { error: toErrorRecord(error) })
    }
  }

  async function finished(personaId: string): Promise<TrainingRow> {
    const row = await db.trainings.get(personaId)
    if (row && isFinished(row)) return row
    throw new AlcoveError('not-found', 'This persona has no finished training.')
  }

  const discard = (personaId: string): Promise<void> => db.trainings.delete(personaId)

  return {
    pause: runs.pause,
    discard,
    finished,
    async plan({ personaId, modelId, name, samples }, signal): Promise<void> {
      checkMemory(findModel(BUILT_CHAT_MODELS, modelId), (await probeDevice()).memoryGb)
      await adapters.checkFits({ personaId, modelId })

      const prepared = await client.run(modelId, signal, (worker) => worker.call('prepare', { modelId, name, samples }))
      const estimate = await withChatModel(options, signal, async ({ namedChat }) =>
        estimateStepSeconds(await namedChat(modelId), prepared.curriculum, signal),
      )
      const progress = { moments: [], losses: [], heldLosses: [], secondsPerStep: estimate }
      await db.trainings.put({ id: crypto.randomUUID(), personaId, modelId, ...prepared, ...progress })
    },
    run: (personaId) => runs.run(personaId, (signal) => train(personaId, signal)),
    keep: (personaId) =>
      db.transaction('rw', db.trainings, db.adapters, db.personas, async () => {
        const { modelId, updates } = await finished(personaId)
        await adapters.add({ personaId, modelId }, updates)
        await discard(personaId)
      }),
    async status(personaId): Promise<TrainingStatus | undefined> {
      const row = await db.trainings.get(personaId)
      return row && statusOf(row, await runs.isRunning(row))
    },
    close: runs.close,
  }
}
