import { Ellipsis, MessageSquare, Pencil, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { type AgendaItem, describeWhen } from '#shared/agenda.ts'
import type { Period } from '#shared/period.ts'
import { IconButton } from '../design/button.tsx'
import { ListRow } from '../design/list-row.tsx'
import { Menu, MenuItem } from '../design/menu.tsx'
import { Badge } from '../design/notes.tsx'
import { toast, toastError } from '../design/toast.tsx'
import { Checkbox } from '../design/toggles.tsx'
import { client } from '../state/client.ts'
import { openChat } from '../state/navigation.ts'
import { EditItem } from './edit-item.tsx'

export function AgendaRow({ item, today }: { item: AgendaItem; today: Period }): ReactNode {
  const { id, title, period, chatId } = item
  const [editing, setEditing] = useState(false)
  const [ticked, setTicked] = useState(false)
  const offerUndo = (done: string, ticket: string): void =>
    toast(`${done}: ${title}`, {
      label: 'Undo',
      onClick: () => void client.call('agenda.untick', { id: ticket }).catch(toastError),
    })
  function tick(): void {
    setTicked(true)
    client.call('agenda.tick', { id }).then(
      (ticket) => offerUndo('Done', ticket),
      (error: unknown) => {
        setTicked(false)
        toastError(error)
      },
    )
  }
  const remove = (): Promise<void> =>
    client.call('memory.update', { id, change: { current: false } }).then(() => offerUndo('Removed', id), toastError)
  return (
    <ListRow
      as="div"
      leading={<Checkbox label={`Done: ${title}`} hideLabel checked={ticked} disabled={ticked} onChange={tick} />}
      title={
        <>
          <bdi>{title}</bdi>
          {period && period.end <= today.start && <Badge tone="warning">Overdue</Badge>}
        </>
      }
      detail={describeWhen(item)}
      actions={
        <Menu trigger={<IconButton icon={Ellipsis} label={`Options for ${title}`} />}>
          <MenuItem icon={Pencil} onClick={() => setEditing(true)}>
            Edit
          </MenuItem>
          {chatId && (
            <MenuItem icon={MessageSquare} onClick={() => openChat(chatId)}>
              Open its chat
            </MenuItem>
          )}
          <MenuItem icon={X} onClick={remove}>
            Take off the agenda
          </MenuItem>
        </Menu>
      }
    >
      {editing && <EditItem item={item} onClose={() => setEditing(false)} />}
    </ListRow>
  )
}
