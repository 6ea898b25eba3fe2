import type { Filter, Match } from '#shared/table-plan.ts'
import { withRole } from '../columns.ts'
import type { Column, Table } from '../types.ts'

/** How sheets fill in a column of ticks or of payment states. */
const YES = /^(?:y|yes|true|x|✓|✔|✅|☑|done|ok|ja|oui|si)$/i
const NO = /^(?:n|no|false|-|✗|✘|❌|☐|nein|non|)$/i
const PAID = /^(?:paid|settled|received|cleared|closed|complete)(?!.*\b(?:part|deposit))/i
const UNPAID = /^(?:unpaid|not paid|outstanding|owing|owed|owes|due|open)$/i
const SAYS_IF_PAID = /^(?:paid|settled|unpaid|not paid|outstanding|overdue|owing|owed|owes)/i
const NOT_DUE = /^(?:void|cancel|draft|written|refund|waived|free|exempt|quote|n\/a)/i
const ABOUT_PAYING = /paid|settled|received|payment/i

const matching = ({ name, texts }: Column, takes: (text: string) => boolean): Match[] =>
  texts.filter(takes).map((text) => ({ column: name, how: 'is', text }))

export function isTicks({ kind, texts }: Column): boolean {
  return (
    kind === 'text' &&
    texts.some((text) => YES.test(text)) &&
    texts.filter((text) => YES.test(text) || NO.test(text)).length > texts.length / 2
  )
}

/** The rows that have a tick or any other entry in a column, or those that have none. */
export function tickFilter(column: Column, isTicked: boolean): Filter {
  if (!isTicks(column)) return { kind: 'empty', column: column.name, not: isTicked }
  return { kind: 'text', anyOf: matching(column, (text) => YES.test(text)), ...(!isTicked && { not: true }) }
}

/** Whether a value says no more than paid or not paid, as "Overdue" does. */
export function isPlainState({ text }: Match): boolean {
  return PAID.test(text) || UNPAID.test(text)
}

/** The rows that are paid, or those that are not, by whichever column tells. */
export function paidFilter({ columns }: Table, isPaid: boolean): Filter | undefined {
  const owed = withRole(columns, 'owed')
  if (owed)
    return { kind: 'number', column: owed.name, anyOf: [{ is: 'over', value: 0 }], ...(isPaid && { not: true }) }
  const few = columns.filter(({ kind, texts }) => kind === 'text' && texts.length <= 12)
  const ticks = few.find((column) => ABOUT_PAYING.test(column.name) && isTicks(column))
  if (ticks) return tickFilter(ticks, isPaid)
  const states = few.find(({ texts }) => texts.some((text) => SAYS_IF_PAID.test(text)))
  if (states) {
    // Among "Cash", "Card" and "Owing", no value says "paid".
    if (ABOUT_PAYING.test(states.name) && !states.texts.some((text) => PAID.test(text)))
      return { kind: 'text', anyOf: matching(states, (text) => SAYS_IF_PAID.test(text)), ...(isPaid && { not: true }) }
    const anyOf = matching(states, (text) => (isPaid ? PAID.test(text) : !PAID.test(text) && !NOT_DUE.test(text)))
    return anyOf.length > 0 ? { kind: 'text', anyOf } : { kind: 'text', anyOf: matching(states, () => true), not: true }
  }
  const dated = columns.find(
    ({ name, kind, texts }) => ABOUT_PAYING.test(name) && kind !== 'number' && texts.includes(''),
  )
  return dated && tickFilter(dated, isPaid)
}
