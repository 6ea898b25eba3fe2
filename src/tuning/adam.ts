import type { Moments } from '#storage/tables/adapters.ts'

const FIRST_DECAY = 0.9
const SECOND_DECAY = 0.999
const EPSILON = 1e-8

export function zeroMoments(length: number): Moments {
  return { first: new Float32Array(length), second: new Float32Array(length) }
}

/** Moves the parameters and their moments in place. Steps count from 1. */
export function adamStep(
  parameters: Float32Array,
  gradient: Float32Array,
  { first, second }: Moments,
  { step, rate }: { step: number; rate: number },
): void {
  const size = (rate * Math.sqrt(1 - SECOND_DECAY ** step)) / (1 - FIRST_DECAY ** step)
  gradient.forEach((slope, at) => {
    const direction = FIRST_DECAY * (first[at] ?? 0) + (1 - FIRST_DECAY) * slope
    const variance = SECOND_DECAY * (second[at] ?? 0) + (1 - SECOND_DECAY) * slope * slope
    first[at] = direction
    second[at] = variance
    parameters[at] = (parameters[at] ?? 0) - (size * direction) / (Math.sqrt(variance) + EPSILON)
  })
}
