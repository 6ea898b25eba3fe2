import type { Place } from './answer.ts'

/** "page 4", "Sales, row 12" or the nearest heading. Empty if the file has none of these. */
export function describePosition({
  page,
  slide,
  sheet,
  row,
  headings,
}: Omit<Place, 'documentId' | 'documentName'>): string {
  const parts = [page && `page ${page}`, slide && `slide ${slide}`, sheet, row && `row ${row}`].filter(Boolean)
  return parts.length > 0 ? parts.join(', ') : (headings?.at(-1) ?? '')
}

export function describePlace(place: Place): string {
  return [place.documentName, describePosition(place)].filter(Boolean).join(', ')
}
