import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Arrival } from '#documents/intake.ts'
import { Button, IconButton } from '../design/button.tsx'
import { formatCount } from '../design/format.ts'
import { ErrorNote, Notice } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { TextDialog } from '../design/text-dialog.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'
import styles from './library.module.css'
import { NewVersions } from './new-versions.tsx'

const MOST_SHOWN = 20

/** Each file on its way into the library, and each that did not get there. */
export function AddingFiles(): ReactNode {
  const {
    arrivals = [],
    indexing = [],
    switching,
    rereading = 0,
    error,
  } = useQuery('documents.activity', undefined, ['indexing', 'documents']).data ?? {}
  const searchReady = useQuery('models.status', undefined, ['models']).data?.searchReady
  const underWay = arrivals.filter(({ state }) => state !== 'failed')
  const [embedding, ...queued] = searchReady && !error ? indexing.toSorted((a, b) => b.fraction - a.fraction) : []
  return (
    <section className={styles.adding} aria-label="Files being added">
      {arrivals
        .filter(({ state }) => state === 'failed')
        .map((arrival) => (
          <Failed key={arrival.id} arrival={arrival} />
        ))}
      {underWay.slice(0, MOST_SHOWN).map(({ id, name, ...arrival }) => (
        <div key={id} className={styles.file}>
          <Progress
            label={name}
            detail={describe(arrival)}
            value={arrival.state === 'waiting' ? 0 : arrival.progress && arrival.progress.done / arrival.progress.total}
          />
          <IconButton
            icon={X}
            size="small"
            label={`Cancel ${name}`}
            onClick={() => client.call('documents.dismiss', { arrivalId: id })}
          />
        </div>
      ))}
      {underWay.length > MOST_SHOWN && (
        <p className="muted">{formatCount(underWay.length - MOST_SHOWN, 'more file is', 'more files are')} waiting.</p>
      )}
      {embedding && (
        <div className={styles.file}>
          <Progress
            label={`Indexing ${embedding.name}${queued.length > 0 ? ` and ${queued.length} more` : ''}. You can ask already.`}
            value={embedding.fraction}
          />
        </div>
      )}
      {switching && (
        <div className={styles.file}>
          <Progress label="Indexing your library for the new search model. The old one serves meanwhile." />
        </div>
      )}
      {rereading > 0 && (
        <div className={styles.file}>
          <Progress
            label={`Reading ${formatCount(rereading, 'document')} again, with Alcove’s newer reader. You can ask meanwhile.`}
          />
        </div>
      )}
      <ErrorNote error={error} onRetry={() => client.call('documents.resume', undefined)} />
      <NewVersions />
    </section>
  )
}

function describe({ state, progress }: Pick<Arrival, 'state' | 'progress'>): string {
  if (state === 'waiting') return 'Waiting'
  if (!progress) return 'Reading'
  const { stage, unit = 'page', done, total } = progress
  return `${{ reading: `Reading ${unit}`, recognising: 'Recognising text on page', unpacking: 'Unpacking file' }[stage]} ${done} of ${total}`
}

function Failed({ arrival: { id: arrivalId, name, error } }: { arrival: Arrival }): ReactNode {
  const [asking, setAsking] = useState(false)
  const locked = error?.code === 'password-required' || error?.code === 'wrong-password'
  // A second failure takes this one's place in the list.
  const retry = async (password?: string): Promise<void> =>
    void client.call('documents.retry', { arrivalId, password }).catch(() => {})
  const actions = (
    <>
      <Button size="small" onClick={() => (locked ? setAsking(true) : retry())}>
        {locked ? 'Enter password' : 'Retry'}
      </Button>
      <IconButton
        icon={X}
        size="small"
        label={`Dismiss ${name}`}
        onClick={() => client.call('documents.dismiss', { arrivalId })}
      />
    </>
  )
  return (
    <>
      <Notice tone={locked ? 'warning' : 'danger'} actions={actions}>
        {error?.message.includes(name) ? error.message : `“${name}”: ${error?.message}`}
      </Notice>
      {asking && (
        <TextDialog
          title={`Open “${name}”`}
          description="The password is used once and not stored."
          label="Password"
          kind="password"
          action="Open"
          onSubmit={retry}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}
