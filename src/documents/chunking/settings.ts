import { z } from 'zod'
import { defineSettings } from '#storage/settings.ts'

/** In characters. */
export interface Chunking {
  /** No passage is longer. */
  size: number
  /** How much of a split paragraph, in whole sentences, the next passage repeats. */
  overlap: number
}

const DEFAULT_CHUNKING: Chunking = { size: 1200, overlap: 0 }

/** Raise it with any change to how passages are cut: stored passages of another version are cut again. */
const CHUNKER_VERSION = 1

const schema = z
  .object({ size: z.int().min(200).max(4000), overlap: z.int().min(0) })
  .refine(({ size, overlap }) => overlap <= size / 2, 'The overlap can be at most half the passage size.')

export const chunkingSettings = defineSettings('chunking', schema, DEFAULT_CHUNKING)

/** Names what made a document's passages. */
export function chunkingId({ size, overlap }: Chunking): string {
  return `${CHUNKER_VERSION}/${size}/${overlap}`
}
