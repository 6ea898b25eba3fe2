import type { ReactNode } from 'react'
import type { Speed } from '#models/speed.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import { Button } from '../design/button.tsx'
import { formatBytes, formatWait } from '../design/format.ts'
import { Row } from '../design/layout.tsx'
import { Notice } from '../design/notes.tsx'
import { install, isBusy, ModelBar } from '../models/install.tsx'
import { navigate } from '../state/navigation.ts'
import { useQuery } from '../state/use-query.ts'
import { askAgain } from './ask-again.ts'

/** Of a usual draft, with its examples and its facts. */
const DRAFT_TOKENS = { read: 450, written: 80 }
/** Until some chat model has run here, nothing says how quick this device is. */
const UNTIMED = '. On a two-core processor that takes about half a minute.'

/** Under an answer that lacked a model. */
export function ModelOffer({ question, answer }: Pick<MessageRow, 'answer'> & { question: MessageRow }): ReactNode {
  if (answer?.wantsLargerModel) return <WriterOffer question={question} />
  if (!answer?.needsModel) return null
  return (
    <Row>
      <Button size="small" onClick={() => navigate({ screen: 'settings', tab: 'models' })}>
        Get a chat model
      </Button>
    </Row>
  )
}

/** The model that could write a draft, and what that takes on this device. */
function WriterOffer({ question }: { question: MessageRow }): ReactNode {
  const { data: status } = useQuery('models.status', undefined, ['models'])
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
  return (
    <Notice actions={action}>
      {model.name} can write this up{model.speed ? `, in ${waitFor(model.speed)} on this device.` : UNTIMED}
    </Notice>
  )
}

function waitFor({ readsPerSecond, writesPerSecond }: Speed): string {
  const seconds = DRAFT_TOKENS.read / readsPerSecond + DRAFT_TOKENS.written / writesPerSecond
  return seconds < 55 ? `about ${Math.ceil(seconds / 5) * 5} seconds` : formatWait(Math.max(60, seconds))
}
