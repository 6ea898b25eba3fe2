import { Archive, Ellipsis, Pencil, Pin, RotateCcw, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ListedMemory } from '#assistant/api/methods/memory.ts'
import type { MemoryChange } from '#memory/edit.ts'
import { Button, IconButton } from '../design/button.tsx'
import { confirm } from '../design/confirm.tsx'
import { formatDate } from '../design/format.ts'
import { ListRow } from '../design/list-row.tsx'
import { Menu, MenuItem } from '../design/menu.tsx'
import { Badge } from '../design/notes.tsx'
import { TextDialog } from '../design/text-dialog.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { hrefOf } from '../state/routes.ts'

export function MemoryItem({
  memory,
  all,
  owner,
}: {
  memory: ListedMemory
  all: ListedMemory[]
  owner?: string
}): ReactNode {
  const { id, text, label, at, chatId, pinned, pending, ended } = memory
  const [editing, setEditing] = useState(false)
  const update = (change: MemoryChange): Promise<void> => client.call('memory.update', { id, change })
  const changing = (change: MemoryChange) => () => update(change).catch(toastError)
  async function forget(): Promise<void> {
    const question = {
      title: 'Forget this?',
      description: 'It is also removed from the messages that say it.',
      action: 'Forget',
      danger: true,
    }
    if (await confirm(question)) await client.call('memory.forget', { id })
  }
  const actions = (
    <>
      {pending && (
        <Button size="small" onClick={changing({ current: true })}>
          Keep
        </Button>
      )}
      <Menu trigger={<IconButton icon={Ellipsis} label={`Options for ${text}`} />}>
        <MenuItem icon={Pencil} onClick={() => setEditing(true)}>
          Edit
        </MenuItem>
        <MenuItem icon={Pin} onClick={changing({ pinned: !pinned })}>
          {pinned ? 'Unpin' : 'Pin'}
        </MenuItem>
        {ended ? (
          <MenuItem icon={RotateCcw} onClick={changing({ current: true })}>
            It is still true
          </MenuItem>
        ) : (
          <MenuItem icon={Archive} onClick={changing({ current: false })}>
            {label === 'to-do' ? 'Done' : 'No longer true'}
          </MenuItem>
        )}
        <MenuItem icon={Trash2} danger onClick={() => forget().catch(toastError)}>
          Forget
        </MenuItem>
      </Menu>
    </>
  )
  const detail = (
    <>
      {label[0]?.toUpperCase()}
      {label.slice(1)} · {chatId ? <a href={hrefOf({ screen: 'chat', chatId })}>{formatDate(at)}</a> : formatDate(at)}
      {historyOf(memory, all).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  )
  return (
    <ListRow
      as="div"
      title={
        <>
          <bdi>{text}</bdi>
          {pinned && <Badge icon={Pin}>Pinned</Badge>}
          {pending && <Badge tone="warning">Waiting for you</Badge>}
          {owner && <Badge>{owner}</Badge>}
        </>
      }
      detail={detail}
      actions={actions}
    >
      {editing && (
        <TextDialog
          title="Edit memory"
          label="Memory"
          kind="lines"
          initial={text}
          action="Save"
          onClose={() => setEditing(false)}
          onSubmit={(next) => update({ text: next })}
        />
      )}
    </ListRow>
  )
}

function historyOf({ id, ended, edits, repeats }: ListedMemory, all: ListedMemory[]): string[] {
  const successor = all.find((other) => other.id === ended?.by)
  return [
    ...all
      .filter((other) => other.ended?.by === id)
      .map((older) => `Replaces “${older.text}” of ${formatDate(older.at)}`),
    ...edits.map((edit) => `Read “${edit.text}” until ${formatDate(edit.at)}`),
    ...repeats.slice(-1).map((repeat) => `Said again on ${formatDate(repeat.at)}`),
    ...(ended ? [`Ended on ${formatDate(ended.at)}${successor ? ` with “${successor.text}”` : ''}`] : []),
  ]
}
