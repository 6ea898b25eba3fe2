import { FilePlus } from 'lucide-react'
import type { ReactNode } from 'react'
import { hasOwnFiles } from '#shared/samples.ts'
import { inProject, WHOLE_PROFILE } from '#shared/scope.ts'
import { newChat } from '../chat/new-chat.ts'
import { Button } from '../design/button.tsx'
import { pickFiles } from '../design/files.ts'
import { formatCount } from '../design/format.ts'
import { Row, Stack } from '../design/layout.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { addFilesHere } from '../library/add-files.ts'
import { NewOverview } from '../overview/new-overview.tsx'
import { useStore } from '../state/store.ts'
import { useAction } from '../state/use-action.ts'
import { useQuery } from '../state/use-query.ts'
import { FirstDownload } from './first-download.tsx'
import { addSamples, SAMPLE_QUESTIONS } from './samples.ts'
import styles from './welcome.module.css'

export function Welcome({ onAsk }: { onAsk: (text: string) => void }): ReactNode {
  const { data: status, error } = useQuery('models.status', undefined, ['models'])
  const { data: documents } = useQuery('documents.list', { scope: WHOLE_PROFILE }, ['documents'])
  const { projectId } = useStore(newChat)
  const samples = useAction(addSamples)
  const onlySamples = documents && !hasOwnFiles(documents)
  async function askSample(question: string): Promise<void> {
    if (await samples.run()) onAsk(question)
  }
  return (
    <div className={styles.welcome}>
      <div className={styles.column}>
        <header>
          <h1>Ask your documents</h1>
          <p>
            Answers cite their page, and Alcove remembers what you tell it. It all runs in this browser: nothing you add
            or say leaves the device.
          </p>
        </header>
        <ErrorNote error={error} />
        {status && !status.searchReady && <FirstDownload status={status} />}
        {documents && (
          <Row>
            <Button icon={FilePlus} onClick={async () => addFilesHere(await pickFiles({ multiple: true }))}>
              Add documents
            </Button>
            <span className="muted">
              {documents.length > 0
                ? `${formatCount(documents.length, 'document')} in your library`
                : 'or drop or paste them anywhere'}
            </span>
          </Row>
        )}
        <NewOverview scope={inProject(projectId)} />
        {onlySamples && (
          <Stack>
            <h2 className="muted">Or try a question on three sample documents</h2>
            <Row>
              {SAMPLE_QUESTIONS.map((question) => (
                <button
                  key={question}
                  type="button"
                  className={styles.question}
                  disabled={samples.pending}
                  onClick={() => askSample(question)}
                >
                  {question}
                </button>
              ))}
            </Row>
          </Stack>
        )}
      </div>
    </div>
  )
}
