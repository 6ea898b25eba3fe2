import { test as base, type Worker } from '@playwright/test'
import { withEngine } from '#test/support/open-engine.ts'

export const test = base.extend<object, { worker: Worker }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  worker: [({}, use) => withEngine(use), { scope: 'worker', timeout: 15 * 60_000 }],
})

/** The length of the difference, as a share of the length of what was expected. */
export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  const length = (values: number[]): number => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0))
  const wanted = Array.from(expected)
  return length(wanted.map((value, at) => value - actual[at])) / length(wanted)
}
