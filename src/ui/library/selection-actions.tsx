import { FolderInput, MessageSquare, Tag, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { Button } from '../design/button.tsx'
import { Menu } from '../design/menu.tsx'
import { toastError } from '../design/toast.tsx'
import { ProjectChoices } from '../history/project-actions.tsx'
import { useAction } from '../state/use-action.ts'
import { askAbout, confirmRemoval, moveDocuments, removeDocuments } from './document-actions.ts'
import { TagDialog } from './tag-dialog.tsx'

export function SelectionActions({ selected, canMove }: { selected: DocumentRow[]; canMove: boolean }): ReactNode {
  const [tagging, setTagging] = useState(false)
  const removal = useAction((signal) => removeDocuments(selected, signal).catch(toastError))
  const [shared, ...others] = new Set(selected.map(({ projectId = '' }) => projectId))
  if (removal.pending)
    return (
      <Button size="small" onClick={removal.cancel}>
        Stop removing
      </Button>
    )
  return (
    <>
      <Button size="small" icon={MessageSquare} onClick={() => askAbout(selected)}>
        Ask
      </Button>
      <Button size="small" icon={Tag} onClick={() => setTagging(true)}>
        Tag
      </Button>
      {canMove && (
        <Menu
          trigger={
            <Button size="small" icon={FolderInput}>
              Move
            </Button>
          }
        >
          <ProjectChoices
            value={others.length === 0 ? shared : undefined}
            onChange={(next) => moveDocuments(selected, next)}
          />
        </Menu>
      )}
      <Button
        size="small"
        variant="danger"
        icon={Trash2}
        onClick={async () => (await confirmRemoval(selected)) && removal.run()}
      >
        Remove
      </Button>
      {tagging && <TagDialog documents={selected} onClose={() => setTagging(false)} />}
    </>
  )
}
