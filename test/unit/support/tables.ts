import { readFile } from '#documents/readers/read-file.ts'
import { partsOf } from '#tables/columns.ts'
import { answerPlan } from '#tables/tell/answer-plan.ts'
import { rolesByMeaning } from '#tables/typing/figure-kinds.ts'
import { partsOfOne } from '#tables/typing/join-tables.ts'
import { readTables } from '#tables/typing/read-tables.ts'
import { wholeTable } from '#tables/typing/whole-table.ts'
import { asShown } from '../../eval/scoring/text.ts'

/** The typed tables of some files, which are given by name. */
export async function tablesOf(files) {
  const parts = []
  for (const [name, bytes] of Object.entries(files)) {
    const call = { signal: new AbortController().signal, emit: () => {} }
    const { content } = await readFile({ file: new File([bytes], name), baseUrl: 'http://127.0.0.1/' }, call)
    parts.push(...readTables({ id: name, name, addedAt: Date.UTC(2026, 5) }, content))
  }
  const meant = await rolesByMeaning(parts)
  return partsOfOne(parts).map((ofOne) => wholeTable(ofOne, meant))
}

export const planOf = (table, plan) => ({ tables: partsOf(table), operation: 'sum', filters: [], ...plan })

/** The answer as a reader sees it. */
export const told = (table, plan) => asShown(answerPlan(table, planOf(table, plan)).text)
