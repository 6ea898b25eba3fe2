import { type Database, openDatabase } from './database.ts'

export function openActiveProfile(): Promise<Database> {
  return openDatabase('alcove')
}
