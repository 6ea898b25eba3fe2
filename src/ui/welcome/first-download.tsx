import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ModelStatus } from '#models/manager-types.ts'
import { Button } from '../design/button.tsx'
import { formatBytes } from '../design/format.ts'
import { Card, Row, Stack } from '../design/layout.tsx'
import { install, isBusy, ModelBar } from '../models/install.tsx'
import { client } from '../state/client.ts'
import styles from './welcome.module.css'

export function FirstDownload({ status: { models, recommended } }: { status: ModelStatus }): ReactNode {
  const search = models.filter(({ id }) => id === recommended.embedder || id === recommended.reranker)
  const chat = models.find(({ id }) => id === recommended.chat)
  const searchBytes = search.reduce((sum, model) => sum + model.downloadBytes, 0)
  const busy = search.filter(isBusy)
  return (
    <Card>
      <div className={styles.model}>
        <p>
          <strong>Search models</strong> find the right passage and quote it. You can ask as soon as these are in.
        </p>
        <span>{formatBytes(searchBytes)}</span>
      </div>
      <div className={styles.model}>
        <p>
          {chat && (
            <>
              <strong>{chat.name}</strong> puts answers into words, and chats.{' '}
            </>
          )}
          {recommended.reason}
        </p>
        {chat && <span>{formatBytes(chat.downloadBytes)}</span>}
      </div>
      <Stack>
        {busy.map((model) => (
          <ModelBar key={model.id} model={model} />
        ))}
        <Row>
          {busy.length > 0 ? (
            <Button onClick={() => client.call('models.cancelInstall', undefined)}>Cancel</Button>
          ) : (
            <>
              <Button variant="primary" icon={Download} onClick={() => install({ chat: recommended.chat })}>
                Download {formatBytes(searchBytes + (chat?.downloadBytes ?? 0))}
              </Button>
              {chat && <Button onClick={() => install({ chat: null })}>Search models only</Button>}
              <span className="muted">Once, from huggingface.co</span>
            </>
          )}
        </Row>
      </Stack>
    </Card>
  )
}
