import { useMemo, useState } from 'react'
import type { ProjectRow } from '#storage/tables/chats.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { type Filters, kindsIn, NO_FILTERS, tagsIn } from './arrange.ts'

export interface Filtering {
  filters: Filters
  /** What each filter can be set to. */
  choices: Record<keyof Filters, { value: string; label: string }[]>
  change(filters: Partial<Filters>): void
}

const asChoice = (value: string): { value: string; label: string } => ({ value, label: value })

/** A filter lapses with what it names, as when a tag is taken off its last document. */
export function useFilters(documents: DocumentRow[] | undefined, projects: ProjectRow[] | undefined): Filtering {
  const [wanted, setWanted] = useState(NO_FILTERS)
  return useMemo(() => {
    const choices = {
      project: projects?.map(({ id, name }) => ({ value: id, label: name })) ?? [],
      kind: kindsIn(documents ?? []).map(asChoice),
      tag: tagsIn(documents ?? []).map(asChoice),
    }
    const inForce = (name: keyof Filters): string =>
      choices[name].some(({ value }) => value === wanted[name]) ? wanted[name] : ''
    const filters = { project: inForce('project'), kind: inForce('kind'), tag: inForce('tag') }
    return { filters, choices, change: (changed) => setWanted({ ...filters, ...changed }) }
  }, [documents, projects, wanted])
}
