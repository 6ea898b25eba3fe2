import type { LoadOptions, LoadProgress } from '../worker-methods.ts'

/** Reports a stage's progress once for each percent. */
export function byPercent(stage: LoadProgress['stage'], emit: LoadOptions['emit']): (fraction: number) => void {
  let reported = -1
  return (fraction) => {
    const percent = Math.floor(fraction * 100)
    if (percent > reported) emit({ stage, fraction })
    reported = percent
  }
}
