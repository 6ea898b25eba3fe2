import { unbuilt } from '#shared/unbuilt.ts'
import type { Database } from '#storage/database.ts'
import type { IndexSource, TextIndex } from './types.ts'

export function openTextIndex(_db: Database, _name: string, _source: IndexSource): TextIndex {
  return unbuilt()
}
