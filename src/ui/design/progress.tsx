import { Progress as Base } from '@base-ui/react/progress'
import type { ReactNode } from 'react'
import styles from './progress.module.css'

interface ProgressProps {
  /** What is going on, in the user's words: "Reading page 40 of 619". */
  label: string
  hideLabel?: boolean
  /** From 0 to 1. Left out: not known. */
  value?: number
  /** Shown in place of the percentage. */
  detail?: string
}

export function Progress({ label, hideLabel, value, detail }: ProgressProps): ReactNode {
  return (
    <Base.Root className={styles.progress} value={value ?? null} max={1}>
      <div className={hideLabel ? 'visually-hidden' : styles.caption}>
        <Base.Label className="truncate">{label}</Base.Label>
        <span>{detail ?? (value !== undefined && `${Math.floor(value * 100)}%`)}</span>
      </div>
      <Base.Track className={styles.track}>
        <Base.Indicator className={styles.indicator} />
      </Base.Track>
    </Base.Root>
  )
}
