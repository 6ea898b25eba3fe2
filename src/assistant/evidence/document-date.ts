import { findPeriods } from '#language/find-period.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'

const TWO_DAYS_MS = 48 * 3600 * 1000

/** The first whole date in a document's opening, which for a letter, an email or a contract is its own. */
export function dateOf({ opening, addedAt }: DocumentRow): number | undefined {
  // An email's header joins the time to the day with a "T".
  return findPeriods(opening.replace(/(?<=\d)T(?=\d\d:)/, ' '), addedAt, 'past').find(
    ({ start, end, words }) => end - start < TWO_DAYS_MS && /\d{4}/.test(words),
  )?.start
}
