import type { ReactNode } from 'react'
import type { ModelChoice, ModelListing } from '#models/manager-types.ts'
import { formatBytes } from '../design/format.ts'
import { Progress } from '../design/progress.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'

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

export function ModelBar({ model: { name, state, progress, downloadBytes } }: { model: ModelListing }): ReactNode {
  const detail =
    state === 'downloading' ? `${formatBytes(Math.max(1e6, downloadBytes * (1 - (progress ?? 0))))} left` : undefined
  return (
    <Progress
      label={`${DOING[state]} ${name}`}
      value={state === 'loading' && !progress ? undefined : progress}
      detail={detail}
    />
  )
}
