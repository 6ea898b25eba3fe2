import { Folder, Tag } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { formatBytes, formatCount, formatDate } from '../design/format.ts'
import { ListRow } from '../design/list-row.tsx'
import { Badge, Notice } from '../design/notes.tsx'
import { Checkbox } from '../design/toggles.tsx'
import { openSource } from '../state/navigation.ts'
import { AgendaOffer } from './agenda-offer.tsx'
import { changedAt } from './arrange.ts'
import { DocumentMenu } from './document-menu.tsx'
import { FileIcon } from './file-icon.tsx'
import { describeKind } from './file-kinds.ts'
import styles from './library.module.css'

interface DocumentItemProps {
  document: DocumentRow
  projectName?: string
  isSelected: boolean
  onSelect(on: boolean, withShift: boolean): void
}

export function DocumentItem({ document, projectName, isSelected, onSelect }: DocumentItemProps): ReactNode {
  const { id, name, format, bytes, pageCount, warnings, tags = [], notebook } = document
  const leading = (
    <>
      <Checkbox label={`Select ${name}`} hideLabel checked={isSelected} onChange={onSelect} />
      <span className={styles.icon}>
        <FileIcon {...{ name, format, notebook }} size={18} />
      </span>
    </>
  )
  const title = (
    <>
      <button type="button" dir="auto" onClick={() => openSource({ documentId: id, documentName: name, quote: '' })}>
        {name}
      </button>
      {projectName && <Badge icon={Folder}>{projectName}</Badge>}
      {tags.map((tag) => (
        <Badge key={tag} tone="accent" icon={Tag}>
          {tag}
        </Badge>
      ))}
    </>
  )
  const facts = [
    describeKind(document),
    pageCount && formatCount(pageCount, 'page'),
    formatBytes(bytes),
    formatDate(changedAt(document)),
  ]
  return (
    <ListRow
      as="div"
      leading={leading}
      title={title}
      detail={facts.flatMap((fact) => (fact ? fact.replaceAll(' ', '\u00a0') : [])).join(' · ')}
      actions={<DocumentMenu document={document} />}
    >
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {document.eventCount && <AgendaOffer document={document} />}
    </ListRow>
  )
}
