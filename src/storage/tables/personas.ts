import type { Table } from 'dexie'

export interface PersonaRow {
  id: string
  name: string
}

export interface PersonaTables {
  personas: Table<PersonaRow, string>
}

export const PERSONA_STORES_V1 = { personas: 'id' }
