import type { Place } from './answer.ts'

/** "page 4", "Sales, row 12", "1:02:05" or the nearest heading. Empty if the file has none of these. */
export function describePosition({
  page,
  pageLabel,
  slide,
  sheet,
  row,
  time,
  headings,
}: Omit<Place, 'documentId' | 'documentName'>): string {
  if (time !== undefined) return describeTime(time)
  const parts = [page && `page ${pageLabel ?? page}`, slide && `slide ${slide}`, sheet, row && `row ${row}`].filter(
    Boolean,
  )
  return parts.length > 0 ? parts.join(', ') : (headings?.at(-1) ?? '')
}

function describeTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60]
  const padded = (part: number): string => String(part).padStart(2, '0')
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(Math.floor(seconds) % 60)}`
}

export function describePlace(place: Place): string {
  return [place.documentName, place.notebook && 'in your notebook', describePosition(place)].filter(Boolean).join(', ')
}
