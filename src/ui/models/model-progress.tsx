import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, IconButton } from '../design/button.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'
import { install, isBusy, ModelBar } from './install.tsx'
import styles from './models.module.css'

/** The download under way, or the one that was left unfinished, wherever the user is. */
export function ModelProgress(): ReactNode {
  const { models = [], searchReady, notice } = useQuery('models.status', undefined, ['models']).data ?? {}
  const busy = models.find(isBusy)
  const unfinished =
    models.find(({ wanted, installed }) => wanted && !installed) ??
    models.find(({ role, chosen, installed }) => role === 'chat' && chosen && !installed)
  if (!busy)
    return searchReady && unfinished && !notice ? (
      <Button size="small" onClick={() => install({ chat: unfinished.id })}>
        Resume {unfinished.name}
      </Button>
    ) : null
  return (
    <div className={styles.progress}>
      <ModelBar model={busy} narrow />
      {busy.state === 'downloading' && (
        <IconButton
          icon={X}
          size="small"
          label="Pause the download"
          onClick={() => client.call('models.cancelInstall', undefined)}
        />
      )}
    </div>
  )
}
