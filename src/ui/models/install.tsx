import type { ReactNode } from 'react'
import type { ModelChoice, ModelListing } from '#models/manager-types.ts'
import { formatBytes } from '../design/format.ts'
import { Progress } from '../design/progress.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import styles from './models.module.css'

const DOING: Partial<Record<ModelListing['state'], string>> = {
  downloading: 'Downloading',
  preparing: 'Preparing',
  loading: 'Loading',
}

export function install(choice: ModelChoice): void {
  client.call('models.install', choice).catch(toastError)
}

export function isBusy({ state }: ModelListing): boolean {
  return state in DOING
}

/** A `narrow` bar has room for the model's name or for what is left, and shows the name. */
export function ModelBar({ model, narrow }: { model: ModelListing; narrow?: boolean }): ReactNode {
  const { name, state, progress, downloadBytes, waiting } = model
  const detail =
    state === 'downloading' ? `${formatBytes(Math.max(1e6, downloadBytes * (1 - (progress ?? 0))))} left` : undefined
  return (
    <div className={styles.bar}>
      <Progress
        label={`${DOING[state]} ${name}`}
        value={state === 'loading' && !progress ? undefined : progress}
        detail={narrow ? '' : detail}
      />
      <div role="status">{waiting}</div>
    </div>
  )
}
