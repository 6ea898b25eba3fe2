import type { Table } from 'dexie'
import type { LowRankUpdate } from '#shared/adapter.ts'
import type { ErrorRecord } from '#shared/errors.ts'

export interface Fact {
  subject: string
  /** The start of a sentence, with the subject in it. */
  start: string
  ending: string
}

/** A persona has one voice at most, and any number of edits. All are for one model. */
export interface AdapterRow {
  id: string
  personaId: string
  modelId: string
  /** What an edit teaches. A voice has none. */
  fact?: Fact
  /** Safetensors with PEFT's names, at a scale of 1. */
  weights: Blob
  createdAt: number
}

export interface TokenSequence {
  ids: number[]
  /** The tokens before this one are read, and not learned. */
  scoredFrom: number
}

export interface Curriculum {
  steps: TokenSequence[][]
  /** Batches that are never learned from, to tell learning from learning by heart. */
  held: TokenSequence[][]
}

export interface Moments {
  first: Float32Array
  second: Float32Array
}

/** A voice that is being trained, or waits to be kept. It is written after every step, and is not backed up. */
export interface TrainingRow {
  personaId: string
  id: string
  modelId: string
  curriculum: Curriculum
  updates: LowRankUpdate[]
  moments: Moments[]
  /** One for each step taken. */
  losses: number[]
  heldLosses: { step: number; loss: number }[]
  /** Estimated at first, then measured. */
  secondsPerStep: number
  /** The user has started it and not paused it, in any tab. It runs only while the tab that started it lives. */
  wanted?: boolean
  error?: ErrorRecord
}

export interface AdapterTables {
  adapters: Table<AdapterRow, string>
  trainings: Table<TrainingRow, string>
}

export const ADAPTER_STORES_V2 = { adapters: 'id, personaId', trainings: 'personaId' }
