import {
  Download,
  Ellipsis,
  Languages,
  ListChecks,
  MessageSquare,
  NotebookPen,
  Pencil,
  Replace,
  Scissors,
  Tag,
  Trash2,
} from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { IconButton } from '../design/button.tsx'
import { Menu, MenuItem, MenuSeparator } from '../design/menu.tsx'
import { TextDialog } from '../design/text-dialog.tsx'
import { toastError } from '../design/toast.tsx'
import { ProjectChoices } from '../history/project-actions.tsx'
import { openOverview } from '../overview/just-added.ts'
import { client } from '../state/client.ts'
import { navigate } from '../state/navigation.ts'
import {
  askAbout,
  confirmRemoval,
  downloadDocument,
  moveDocuments,
  removeDocuments,
  replaceDocument,
} from './document-actions.ts'
import { EncodingDialog } from './encoding-dialog.tsx'
import { PassagesDialog } from './passages-dialog.tsx'
import { TagDialog } from './tag-dialog.tsx'

export function DocumentMenu({ document }: { document: DocumentRow }): ReactNode {
  const { id, name, projectId = '', notebook, folder } = document
  const [dialog, setDialog] = useState<'rename' | 'tag' | 'passages' | 'encoding'>()
  const close = (): void => setDialog(undefined)
  async function remove(): Promise<void> {
    if (await confirmRemoval([document])) await removeDocuments([document]).catch(toastError)
  }
  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={`Options for ${name}`} />}>
        <MenuItem icon={MessageSquare} onClick={() => askAbout([document])}>
          Ask about it
        </MenuItem>
        {notebook ? (
          <MenuItem icon={NotebookPen} onClick={() => navigate({ screen: 'notebook', id })}>
            Open the note
          </MenuItem>
        ) : (
          <MenuItem icon={ListChecks} onClick={() => openOverview(document)}>
            Overview
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem icon={Pencil} onClick={() => setDialog('rename')}>
          Rename
        </MenuItem>
        <MenuItem icon={Tag} onClick={() => setDialog('tag')}>
          Tags
        </MenuItem>
        {!notebook && !folder && (
          <MenuItem icon={Replace} onClick={() => replaceDocument(document)}>
            Replace with another file
          </MenuItem>
        )}
        <MenuItem icon={Scissors} onClick={() => setDialog('passages')}>
          How it was read
        </MenuItem>
        {document.encoding && (
          <MenuItem icon={Languages} onClick={() => setDialog('encoding')}>
            Mend garbled letters
          </MenuItem>
        )}
        <MenuItem icon={Download} onClick={() => downloadDocument(document)}>
          Download the original
        </MenuItem>
        <ProjectChoices value={projectId} onChange={(next) => moveDocuments([document], next)} />
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onClick={remove}>
          Remove
        </MenuItem>
      </Menu>
      {dialog === 'rename' && (
        <TextDialog
          title="Rename document"
          label="Name"
          initial={name}
          action="Rename"
          onClose={close}
          onSubmit={(next) => client.call('documents.rename', { id, name: next })}
        />
      )}
      {dialog === 'tag' && <TagDialog documents={[document]} onClose={close} />}
      {dialog === 'passages' && <PassagesDialog document={document} onClose={close} />}
      {dialog === 'encoding' && <EncodingDialog document={document} onClose={close} />}
    </>
  )
}
