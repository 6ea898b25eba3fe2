import type { DocumentRow } from '#storage/tables/documents.ts'
import type { Question } from '../evidence/types.ts'
import type { Turn } from '../turn/turn.ts'

export function questionOf({ message }: Turn, documents: DocumentRow[]): Question {
  return { text: message.text, documentIds: new Set(documents.map(({ id }) => id)) }
}
