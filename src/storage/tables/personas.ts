import type { Table } from 'dexie'
import type { Character } from '#shared/character.ts'

/** What the user decides about a persona. A card can neither set these nor carry them away. */
export interface PersonaAccess {
  /** Whether it may recall what the user told the default assistant. */
  seesProfileMemories: boolean
  /** What it calls the user. Empty: no name. */
  userName: string
  /** The documents that it answers from: those of these projects, and these. */
  projectIds: string[]
  documentIds: string[]
}

export interface PersonaRow extends Character, PersonaAccess {
  id: string
  createdAt: number
  updatedAt: number
}

/** Kept apart from the persona, which is read on every turn. */
export interface PersonaFileRow {
  personaId: string
  /** A PNG, without the card that it may have come with. */
  picture?: Blob
  /** The JSON of the card as it was imported. An export lays the edits over it, so unused fields survive. */
  card?: string
}

export interface PersonaTables {
  personas: Table<PersonaRow, string>
  personaFiles: Table<PersonaFileRow, string>
}

export const PERSONA_STORES_V1 = { personas: 'id', personaFiles: 'personaId' }
