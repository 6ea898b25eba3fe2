import type { PinnedChatModel } from '#models/catalogue/types.ts'
import { measureSpeed } from '#models/speed.ts'
import type { ChatEngine } from '#models/types.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { Curriculum } from '#storage/tables/adapters.ts'
import { rowCount } from '../graph/pack.ts'
import { mean } from '../numbers.ts'
import { passCount } from './step.ts'

/** In sizes of the 16-bit checkpoint: it is held as float32, twice while it loads, beside the chat model. */
const CHECKPOINTS_HELD = 5
const OTHER_BYTES = 1e9
/** The rest is for the system and the user's other programs. */
const USABLE_SHARE = 0.65
/** A token trained takes as long as this many read. */
const TRAINING_COST = 2.6
const LEAST_STEPS_TIMED = 3

export function memoryNeeded({ weights }: PinnedChatModel): number {
  return CHECKPOINTS_HELD * weights.bytes + OTHER_BYTES
}

/** A browser that does not tell its memory is let through. */
export function checkMemory(model: PinnedChatModel, deviceGb = Number.POSITIVE_INFINITY): void {
  const neededGb = memoryNeeded(model) / 1e9
  if (neededGb <= deviceGb * USABLE_SHARE) return
  const cause = `Tuning ${model.name} takes about ${neededGb.toFixed(1)} GB of free memory, and this device has ${deviceGb} GB in all.`
  throw new AlcoveError(
    'unsupported-browser',
    `${cause} Choose a smaller model, or tune on another device and import the result.`,
  )
}

export async function estimateStepSeconds(
  engine: ChatEngine,
  curriculum: Curriculum,
  signal: AbortSignal,
): Promise<number> {
  const { readsPerSecond } = await measureSpeed(engine, 1, signal)
  const { steps } = curriculum
  return ((TRAINING_COST * mean(steps.map(rowCount))) / readsPerSecond) * (passCount(curriculum) / steps.length)
}

/** The first step also loads the model, so it is left out. */
export function measuredStepSeconds([, ...times]: number[]): number | undefined {
  return times.length >= LEAST_STEPS_TIMED ? mean(times) : undefined
}
