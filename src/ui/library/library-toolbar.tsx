import type { ReactNode } from 'react'
import { SearchField, Select } from '../design/fields.tsx'
import styles from './library.module.css'
import type { Filtering } from './use-filters.ts'

const FILTERS = [
  { name: 'kind', label: 'Type', any: 'All types' },
  { name: 'tag', label: 'Tag', any: 'All tags' },
  { name: 'project', label: 'Project', any: 'All projects' },
] as const

interface LibraryToolbarProps extends Filtering {
  query: string
  onQuery(query: string): void
}

export function LibraryToolbar({ query, onQuery, filters, choices, change }: LibraryToolbarProps): ReactNode {
  return (
    <div className={styles.toolbar}>
      <SearchField label="Search inside your documents" value={query} onChange={onQuery} />
      {FILTERS.filter(({ name }) => choices[name].length > 0).map(({ name, label, any }) => (
        <Select
          key={name}
          label={label}
          hideLabel
          value={filters[name]}
          options={[{ value: '', label: any }, ...choices[name]]}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
    </div>
  )
}
