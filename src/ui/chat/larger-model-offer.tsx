import type { ReactNode } from 'react'
import type { MessageRow } from '#storage/tables/chats.ts'
import { Button } from '../design/button.tsx'
import { formatBytes } from '../design/format.ts'
import { Notice } from '../design/notes.tsx'
import { install, isBusy, ModelBar } from '../models/install.tsx'
import { useQuery } from '../state/use-query.ts'
import { askAgain } from './ask-again.ts'

/** Under the facts for a draft: the model that could write it, and what that takes on this device. */
export function LargerModelOffer({
  question,
  answer,
}: Pick<MessageRow, 'answer'> & { question: MessageRow }): ReactNode {
  const { data: status } = useQuery('models.status', undefined, ['models'], {
    enabled: Boolean(answer?.wantsLargerModel),
  })
  if (!status) return null
  const model = status.models.find(({ id }) => id === status.writer)
  if (!model) return <Notice>Writing it up takes a larger model than this device can run.</Notice>
  if (isBusy(model)) return <ModelBar model={model} />
  const isInUse = model.installed && model.chosen
  const action = (
    <Button size="small" onClick={() => (isInUse ? askAgain(question) : install({ chat: model.id }))}>
      {isInUse ? 'Write it' : model.installed ? 'Use it' : `Download ${formatBytes(model.downloadBytes)}`}
    </Button>
  )
  return <Notice actions={action}>{model.name} can write this up.</Notice>
}
