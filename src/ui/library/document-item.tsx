import { Download, Ellipsis, FileText, Languages, Scissors, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ProjectRow } from '#storage/tables/chats.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { IconButton } from '../design/button.tsx'
import { confirm } from '../design/confirm.tsx'
import { saveBlob } from '../design/files.ts'
import { formatBytes, formatCount, formatDate } from '../design/format.ts'
import { ListRow } from '../design/list-row.tsx'
import { Menu, MenuChoices, MenuItem, MenuSeparator } from '../design/menu.tsx'
import { Badge, Notice } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { openSource } from '../state/navigation.ts'
import { AgendaOffer } from './agenda-offer.tsx'
import { EncodingDialog } from './encoding-dialog.tsx'
import { PassagesDialog } from './passages-dialog.tsx'

export function DocumentItem({ document, projects }: { document: DocumentRow; projects: ProjectRow[] }): ReactNode {
  const { id, name, format, bytes, pageCount, addedAt, warnings, projectId = '' } = document
  const [inspecting, setInspecting] = useState(false)
  const [recoding, setRecoding] = useState(false)
  const project = projects.find((candidate) => candidate.id === projectId)
  async function remove(): Promise<void> {
    const question = {
      title: `Remove “${name}”?`,
      description: 'Alcove’s copy is deleted, and answers no longer draw on it.',
      action: 'Remove',
      danger: true,
    }
    if (await confirm(question)) await client.call('documents.remove', { id })
  }
  const menu = (
    <Menu trigger={<IconButton icon={Ellipsis} label={`Options for ${name}`} />}>
      <MenuItem icon={Scissors} onClick={() => setInspecting(true)}>
        How it was read
      </MenuItem>
      {document.encoding && (
        <MenuItem icon={Languages} onClick={() => setRecoding(true)}>
          Mend garbled letters
        </MenuItem>
      )}
      <MenuItem
        icon={Download}
        onClick={() => client.call('documents.original', { id }).then((blob) => saveBlob(blob, name), toastError)}
      >
        Download the original
      </MenuItem>
      {projects.length > 0 && (
        <>
          <MenuSeparator />
          <MenuChoices
            value={projectId}
            options={[
              { value: '', label: 'No project' },
              ...projects.map((option) => ({ value: option.id, label: option.name })),
            ]}
            onChange={(next) => client.call('documents.move', { id, projectId: next || undefined }).catch(toastError)}
          />
        </>
      )}
      <MenuSeparator />
      <MenuItem icon={Trash2} danger onClick={() => remove().catch(toastError)}>
        Remove
      </MenuItem>
    </Menu>
  )
  const title = (
    <>
      <button type="button" dir="auto" onClick={() => openSource({ documentId: id, documentName: name, quote: '' })}>
        {name}
      </button>
      {project && <Badge>{project.name}</Badge>}
    </>
  )
  const facts = [
    format.toUpperCase(),
    pageCount && formatCount(pageCount, 'page'),
    formatBytes(bytes),
    formatDate(addedAt),
  ]
  return (
    <ListRow
      as="div"
      leading={<FileText size={20} />}
      title={title}
      detail={facts.filter(Boolean).join(' · ')}
      actions={menu}
    >
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {document.eventCount && <AgendaOffer document={document} />}
      {recoding && <EncodingDialog document={document} onClose={() => setRecoding(false)} />}
      {inspecting && <PassagesDialog document={document} onClose={() => setInspecting(false)} />}
    </ListRow>
  )
}
