import { Download, Ellipsis, Pencil, Pin, PinOff, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import type { ChatRow } from '#storage/tables/chats.ts'
import { IconButton } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { saveBlob } from '../design/files.ts'
import { formatCount } from '../design/format.ts'
import { Menu, MenuItem, MenuSeparator } from '../design/menu.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { TextDialog } from '../design/text-dialog.tsx'
import { toastError } from '../design/toast.tsx'
import { Checkbox } from '../design/toggles.tsx'
import { client } from '../state/client.ts'
import { currentRoute, navigate } from '../state/navigation.ts'
import { useAction } from '../state/use-action.ts'
import { useQuery } from '../state/use-query.ts'
import styles from './chat-list.module.css'
import { chatAsMarkdown } from './chat-markdown.ts'
import { ProjectChoices } from './project-actions.tsx'

export type MenuChat = Pick<ChatRow, 'id' | 'title' | 'pinned' | 'projectId' | 'personaId'>

export function ChatMenu({ chat }: { chat: MenuChat }): ReactNode {
  const [dialog, setDialog] = useState<'rename' | 'delete'>()
  const close = (): void => setDialog(undefined)
  const update = (change: Partial<MenuChat>): Promise<unknown> => client.call('chats.update', { id: chat.id, change })
  async function download(): Promise<void> {
    const markdown = chatAsMarkdown(chat, await client.call('chats.messages', { chatId: chat.id }))
    saveBlob(new Blob([markdown], { type: 'text/markdown' }), `${chat.title}.md`)
  }
  return (
    <>
      <Menu
        trigger={
          <IconButton className={styles.options} icon={Ellipsis} size="small" label={`Options for ${chat.title}`} />
        }
      >
        <MenuItem
          icon={chat.pinned ? PinOff : Pin}
          onClick={() => update({ pinned: !chat.pinned || undefined }).catch(toastError)}
        >
          {chat.pinned ? 'Unpin' : 'Pin'}
        </MenuItem>
        <MenuItem icon={Pencil} onClick={() => setDialog('rename')}>
          Rename
        </MenuItem>
        <MenuItem icon={Download} onClick={() => download().catch(toastError)}>
          Export as Markdown
        </MenuItem>
        {!chat.personaId && (
          <ProjectChoices value={chat.projectId ?? ''} onChange={(projectId) => update({ projectId })} />
        )}
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onClick={() => setDialog('delete')}>
          Delete
        </MenuItem>
      </Menu>
      {dialog === 'rename' && (
        <TextDialog
          title="Rename chat"
          label="Name"
          initial={chat.title}
          action="Rename"
          onClose={close}
          onSubmit={(title) => update({ title })}
        />
      )}
      {dialog === 'delete' && <DeleteDialog chat={chat} onClose={close} />}
    </>
  )
}

function DeleteDialog({
  chat: { id, title },
  onClose,
}: {
  chat: Pick<ChatRow, 'id' | 'title'>
  onClose: () => void
}): ReactNode {
  const learned = useQuery('memory.list', { scope: WHOLE_PROFILE, chatId: id }, ['memories']).data?.length ?? 0
  const [forget, setForget] = useState(false)
  const remove = useAction(async () => {
    await client.call('chats.remove', { id, forget })
    const route = currentRoute.get()
    if (route.screen === 'chat' && route.chatId === id) navigate({ screen: 'chat' })
  })
  return (
    <Dialog
      title="Delete this chat?"
      description={`“${title}” will be gone for good.`}
      action={{ label: 'Delete', danger: true, pending: remove.pending }}
      onClose={onClose}
      onSubmit={remove.run}
    >
      {learned > 0 && (
        <Checkbox
          label={`Also delete the ${formatCount(learned, 'memory', 'memories')} learned in it`}
          checked={forget}
          onChange={setForget}
        />
      )}
      <ErrorNote error={remove.error} />
    </Dialog>
  )
}
