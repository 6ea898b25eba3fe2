import type { Column, Role, Table } from '../types.ts'
import { withDerived } from './derive.ts'
import { joinTables } from './join-tables.ts'
import { withRoles } from './roles.ts'
import { unpivot } from './unpivot.ts'

/** A table ready for questions, from its parts. `meant` has roles for columns that show none themselves. */
export function wholeTable(parts: Table[], meant: Map<string, Role>): Table {
  const table = unpivot(joinTables(parts))
  return { ...table, columns: withDerived(withRoles(table.columns, meant).map(unsigned)) }
}

/** Some banks put a minus before everything under "Money out". */
function unsigned(column: Column): Column {
  if (column.role !== 'out' || column.values.some((value) => value > 0)) return column
  return { ...column, values: column.values.map(Math.abs) }
}
