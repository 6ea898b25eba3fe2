import type { ReactNode } from 'react'
import type { TrainingStatus } from '#tuning/lora/status.ts'
import styles from './tuning.module.css'

export function LossChart({ training: { losses, heldLosses, steps } }: { training: TrainingStatus }): ReactNode {
  const all = [...losses, ...heldLosses.map(({ loss }) => loss)]
  const [low, high] = [Math.floor(Math.min(...all) * 2) / 2, Math.floor(Math.max(...all) * 2 + 1) / 2]
  const point = (step: number, loss: number): string => `${step / steps},${(high - loss) / (high - low)}`
  const [first, last] = [heldLosses[0], heldLosses.at(-1)].map((held) => held?.loss.toFixed(2))
  return (
    <figure className={styles.chart}>
      <div className={styles.axis} aria-hidden>
        <span>{high.toFixed(1)}</span>
        <span>{low.toFixed(1)}</span>
      </div>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="Loss by step">
        <polyline className={styles.training} points={losses.map((loss, at) => point(at + 1, loss)).join(' ')} />
        <polyline className={styles.held} points={heldLosses.map(({ step, loss }) => point(step, loss)).join(' ')} />
      </svg>
      <figcaption>
        <span className={styles.training}>Training loss</span>
        <span className={styles.held}>
          Validation loss, on text held back: {first} → {last}
        </span>
        Lower is better.
      </figcaption>
    </figure>
  )
}
