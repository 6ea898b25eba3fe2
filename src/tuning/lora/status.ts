import { BUILT_CHAT_MODELS, findModel } from '#models/catalogue/catalogue.ts'
import type { TrainingRow } from '#storage/tables/adapters.ts'
import { rowCount } from '../graph/pack.ts'
import { memoryNeeded } from './estimates.ts'

export interface TrainingStatus extends Pick<TrainingRow, 'id' | 'modelId' | 'losses' | 'heldLosses' | 'error'> {
  state: 'planned' | 'running' | 'paused' | 'failed' | 'finished'
  steps: number
  /** What all the steps read. */
  tokens: number
  secondsLeft: number
  memoryBytes: number
}

export function isFinished({ losses, curriculum }: TrainingRow): boolean {
  return losses.length === curriculum.steps.length
}

export function statusOf(row: TrainingRow, running: boolean): TrainingStatus {
  const { id, modelId, losses, heldLosses, error, curriculum } = row
  const resting = error ? 'failed' : losses.length > 0 ? 'paused' : 'planned'
  return {
    ...{ id, modelId, losses, heldLosses, error },
    state: isFinished(row) ? 'finished' : running ? 'running' : resting,
    steps: curriculum.steps.length,
    tokens: rowCount(curriculum.steps.flat()),
    secondsLeft: row.secondsPerStep * (curriculum.steps.length - losses.length),
    memoryBytes: memoryNeeded(findModel(BUILT_CHAT_MODELS, modelId)),
  }
}
