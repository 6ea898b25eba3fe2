import { type ReactNode, useState } from 'react'
import type { Heading } from '#assistant/api/methods/tables.ts'
import type { Filter, Match, TablePart } from '#shared/table-plan.ts'
import { Dialog } from '../design/dialog.tsx'
import { Select } from '../design/fields.tsx'
import { Checkbox } from '../design/toggles.tsx'
import { NumberFields, PeriodFields, ValueFields } from './filter-fields.tsx'

interface Props {
  tables: TablePart[]
  columns: Heading[]
  /** None for a new one. */
  initial?: Filter
  /** The values to offer first. */
  nearest?: Match[]
  onApply: (filter: Filter) => void
  onClose: () => void
}

function blankFor({ name: column, kind }: Heading): Filter {
  if (kind === 'number') return { kind: 'number', column, anyOf: [{ is: 'over', value: Number.NaN }] }
  return kind === 'date' ? { kind: 'period', column, anyOf: [] } : { kind: 'text', anyOf: [] }
}

function isComplete(filter: Filter): boolean {
  if (filter.kind === 'empty') return true
  if (filter.kind === 'number') return filter.anyOf.every(({ value }) => Number.isFinite(value))
  return filter.anyOf.length > 0 && (filter.kind === 'text' || filter.anyOf.every(({ start, end }) => start < end))
}

export function FilterDialog({ tables, columns, initial, nearest = [], onApply, onClose }: Props): ReactNode {
  const named = initial?.kind === 'text' ? (initial.anyOf[0] ?? nearest[0])?.column : initial?.column
  const [column, setColumn] = useState(
    columns.find(({ name }) => name === named) ?? columns.find(({ kind }) => kind === 'text') ?? columns[0],
  )
  const [filter, setFilter] = useState(initial ?? (column && blankFor(column)))
  if (!column || !filter) return null

  function choose(name: string): void {
    const chosen = columns.find((other) => other.name === name)
    setColumn(chosen)
    setFilter(chosen && blankFor(chosen))
  }

  return (
    <Dialog
      title="Which rows count"
      onClose={onClose}
      onSubmit={() => isComplete(filter) && onApply(filter.kind === 'text' ? { ...filter, said: undefined } : filter)}
      action={{ label: 'Apply', disabled: !isComplete(filter) }}
    >
      <Select
        label="Column"
        value={column.name}
        options={columns.map(({ name }) => ({ value: name, label: name }))}
        onChange={choose}
      />
      {filter.kind === 'text' && (
        <ValueFields key={column.name} {...{ tables, nearest, filter }} column={column.name} onChange={setFilter} />
      )}
      {filter.kind === 'number' && <NumberFields key={column.name} filter={filter} onChange={setFilter} />}
      {filter.kind === 'period' && <PeriodFields key={column.name} filter={filter} onChange={setFilter} />}
      {filter.kind === 'empty' && <p>Rows with nothing in this column.</p>}
      <Checkbox
        label="Leave these rows out instead"
        checked={Boolean(filter.not)}
        onChange={(not) => setFilter({ ...filter, not })}
      />
    </Dialog>
  )
}
