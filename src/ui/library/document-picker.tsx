import { type ReactNode, useState } from 'react'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import { Button } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { SearchField } from '../design/fields.tsx'
import { Checkbox } from '../design/toggles.tsx'
import { VirtualList } from '../design/virtual-list.tsx'
import { useQuery } from '../state/use-query.ts'
import styles from './library.module.css'

interface DocumentPickerProps {
  /** Undefined: no choice has been made. */
  value: string[] | undefined
  onChange(documentIds: string[] | undefined): void
  onClose(): void
}

export function DocumentPicker({ value = [], onChange, onClose }: DocumentPickerProps): ReactNode {
  const documents = useQuery('documents.list', { scope: WHOLE_PROFILE }, ['documents']).data
  const [chosen, setChosen] = useState(value)
  const [filter, setFilter] = useState('')
  const named = documents?.filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase())) ?? []
  function save(): void {
    onChange(chosen.length > 0 ? chosen : undefined)
    onClose()
  }
  return (
    <Dialog
      title="Choose documents"
      description="Only the ticked ones are searched. With none ticked, the choice is cleared."
      onClose={onClose}
      onSubmit={save}
      footer={
        <Button variant="primary" type="submit">
          Done
        </Button>
      }
    >
      <SearchField label="Filter by name" value={filter} onChange={setFilter} />
      {documents?.length === 0 && (
        <p className="muted">Your library is empty. Drop files into the window to add them.</p>
      )}
      <VirtualList look="plain" label="Documents" items={named} keyOf={({ id }) => id} rowHeight={33}>
        {({ id, name }) => (
          <div className={styles.choice}>
            <Checkbox
              label={name}
              checked={chosen.includes(id)}
              onChange={(on) => setChosen(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
            />
          </div>
        )}
      </VirtualList>
    </Dialog>
  )
}
