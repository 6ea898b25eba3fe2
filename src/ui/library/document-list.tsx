import { ArrowDownUp } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ProjectRow } from '#storage/tables/chats.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { Button } from '../design/button.tsx'
import { formatCount } from '../design/format.ts'
import { Menu, MenuChoices } from '../design/menu.tsx'
import { Checkbox } from '../design/toggles.tsx'
import { VirtualList } from '../design/virtual-list.tsx'
import { SORTS, type Sort } from './arrange.ts'
import { DocumentItem } from './document-item.tsx'
import styles from './library.module.css'
import { SelectionActions } from './selection-actions.tsx'

interface DocumentListProps {
  documents: DocumentRow[]
  projects?: ProjectRow[]
  sort: Sort
  onSort(sort: Sort): void
  /** Something stands below it, and must stay in reach. */
  framed: boolean
}

const keyOf = ({ id }: DocumentRow): string => id

export function DocumentList({ documents, projects = [], sort, onSort, framed }: DocumentListProps): ReactNode {
  const [ticked, setTicked] = useState<{ ids: ReadonlySet<string>; last?: string }>({ ids: new Set() })
  // What a filter hides is never acted on.
  const selected = documents.filter(({ id }) => ticked.ids.has(id))
  const isAll = selected.length === documents.length

  function select(id: string, on: boolean, withShift: boolean): void {
    const all = documents.map(keyOf)
    const [at, last] = [all.indexOf(id), withShift ? all.indexOf(ticked.last ?? id) : -1]
    const range = new Set(last < 0 ? [id] : all.slice(Math.min(at, last), Math.max(at, last) + 1))
    setTicked({ ids: new Set(all.filter((other) => (range.has(other) ? on : ticked.ids.has(other)))), last: id })
  }

  return (
    <div>
      <div className={styles.listBar}>
        <Checkbox
          label="Select all"
          hideLabel
          checked={isAll}
          mixed={!isAll && selected.length > 0}
          onChange={(on) => setTicked({ ids: new Set(on ? documents.map(keyOf) : []) })}
        />
        <p role="status">
          {selected.length > 0
            ? `${selected.length.toLocaleString('en')} selected`
            : formatCount(documents.length, 'document')}
        </p>
        {selected.length > 0 ? (
          <SelectionActions selected={selected} canMove={projects.length > 0} />
        ) : (
          <Menu
            trigger={
              <Button variant="ghost" size="small" icon={ArrowDownUp}>
                Sort: {sort}
              </Button>
            }
          >
            <MenuChoices value={sort} options={SORTS.map((value) => ({ value, label: value }))} onChange={onSort} />
          </Menu>
        )}
      </div>
      <VirtualList label="Documents" look={framed ? 'framed' : 'card'} items={documents} keyOf={keyOf}>
        {(document) => (
          <DocumentItem
            document={document}
            projectName={projects.find(({ id }) => id === document.projectId)?.name}
            isSelected={ticked.ids.has(document.id)}
            onSelect={(on, withShift) => select(document.id, on, withShift)}
          />
        )}
      </VirtualList>
    </div>
  )
}
