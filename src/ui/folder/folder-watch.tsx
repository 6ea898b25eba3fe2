import { X } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { coalesce } from '#shared/coalesce.ts'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import { Button, IconButton } from '../design/button.tsx'
import { Notice } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'
import { checkFolder } from './add-folder.ts'

/** Between checks. Many files are checked less often, so that checking takes a small share of the time. */
const PAUSE = { leastMs: 5000, mostMs: 60_000, msPerFile: 20 }

/** Checks now, whenever the user comes back to the window, and now and then while it is in view. Returns a way to stop. */
function keepChecking(ids: string[], countFiles: () => number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const stopped = new AbortController()
  const check = coalesce(async () => {
    clearTimeout(timer)
    if (stopped.signal.aborted || document.hidden) return
    // A folder shows its own failure.
    for (const id of ids) await client.call('folders.check', { id }).catch(() => {})
    timer = setTimeout(check, Math.min(PAUSE.mostMs, Math.max(PAUSE.leastMs, PAUSE.msPerFile * countFiles())))
  })
  for (const event of ['focus', 'visibilitychange']) addEventListener(event, check, { signal: stopped.signal })
  void check()
  return () => stopped.abort()
}

/** Follows the watched folders on every screen, and says when one needs the user, since answers go stale meanwhile. */
export function FolderWatch(): ReactNode {
  const topics = ['folders', 'folderHandles', 'folderActivity'] as const
  const watched = useQuery('folders.list', { scope: WHOLE_PROFILE }, topics).data?.filter((one) => one.watched) ?? []
  const ids = watched.map(({ id }) => id).join()
  const countFiles = useEffectEvent(() => watched.reduce((sum, { documentCount }) => sum + documentCount, 0))
  useEffect(() => (ids ? keepChecking(ids.split(','), countFiles) : undefined), [ids])
  const [dismissed, setDismissed] = useState<string[]>([])
  return watched
    .filter(({ id, error }) => error?.code === 'permission-needed' && !dismissed.includes(id))
    .map(({ id, error }) => {
      const actions = (
        <>
          <Button size="small" onClick={() => checkFolder(id).catch(toastError)}>
            Allow
          </Button>
          <IconButton icon={X} size="small" label="Not now" onClick={() => setDismissed([...dismissed, id])} />
        </>
      )
      return (
        <Notice key={id} tone="accent" actions={actions}>
          {error?.message}
        </Notice>
      )
    })
}
