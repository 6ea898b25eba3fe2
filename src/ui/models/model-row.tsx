import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ModelChoice, ModelListing, ModelStatus } from '#models/manager-types.ts'
import { Button, IconButton } from '../design/button.tsx'
import { confirm } from '../design/confirm.tsx'
import { formatBytes } from '../design/format.ts'
import { ListRow } from '../design/list-row.tsx'
import { Badge, ErrorNote } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { install, isBusy, ModelBar } from './install.tsx'

interface ModelRowProps {
  model: ModelListing
  status: ModelStatus
}

export function ModelRow({ model, status }: ModelRowProps): ReactNode {
  const { id, name, installed, chosen, needs, speed, languages } = model
  const facts = [
    formatBytes(model.downloadBytes),
    languages.length > 1 ? `${languages.length} languages` : 'English',
    model.licence,
    needs && `needs ${needs}`,
    speed &&
      `${speed.estimated ? 'would write about' : 'writes'} ${Number(speed.writesPerSecond.toPrecision(2))} tokens a second here`,
  ]
  const title = (
    <>
      {name}
      {installed && chosen && <Badge tone="accent">In use</Badge>}
      {installed && <Badge>Works offline</Badge>}
      {!installed && id === status.recommended.chat && <Badge>Suits this device</Badge>}
    </>
  )
  return (
    <ListRow
      title={title}
      detail={facts.filter(Boolean).join(' · ')}
      actions={<Actions model={model} status={status} />}
    >
      {isBusy(model) && <ModelBar model={model} />}
      <ErrorNote error={model.error} />
    </ListRow>
  )
}

function Actions({ model, status }: ModelRowProps): ReactNode {
  const { id, name, role, installed, chosen, runnable, state } = model
  if (isBusy(model))
    return (
      <Button size="small" onClick={() => client.call('models.cancelInstall', undefined)}>
        Cancel
      </Button>
    )
  const chats = status.models.filter((other) => other.role === 'chat')
  const chat = (chats.find((other) => other.wanted && isBusy(other)) ?? chats.find((other) => other.chosen))?.id ?? null
  const choices: Record<typeof role, ModelChoice> = {
    chat: { chat: id },
    embedder: { chat, embedder: id },
    reranker: { chat },
  }
  const fetching = state === 'absent' ? 'Download' : 'Resume'
  async function remove(): Promise<void> {
    if (
      await confirm({
        title: `Delete ${name}?`,
        description: 'You can download it again.',
        action: 'Delete',
        danger: true,
      })
    )
      await client.call('models.remove', { id })
  }
  return (
    <>
      {runnable && !(installed && chosen) && (
        <Button size="small" onClick={() => install(choices[role])}>
          {installed ? 'Use' : fetching}
        </Button>
      )}
      {state !== 'absent' && (
        <IconButton icon={Trash2} size="small" label={`Delete ${name}`} onClick={() => remove().catch(toastError)} />
      )}
    </>
  )
}
