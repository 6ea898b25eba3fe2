import { z } from 'zod'

/**
 * A backup is lines of JSON: a header, one for each row, and an end. A row's files follow its line as raw bytes.
 * The end holds the SHA-256 of all that comes before it.
 */
export const BACKUP_FORMAT = 'alcove-backup'
export const BACKUP_VERSION = 3

export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int().min(1),
  createdAt: z.number(),
})

const id = z.string()
const time = z.number()
const texts = z.array(z.string())
const block = z.looseObject({ kind: z.string(), text: z.string() })

/** The tables that are backed up, with what their rows must have. Passages and indexes are rebuilt from these. */
export const ROW_SCHEMAS = {
  settings: z.looseObject({ key: id }),
  projects: z.looseObject({ id, name: z.string() }),
  documents: z.looseObject({
    id,
    name: z.string(),
    hash: z.string(),
    format: z.string(),
    warnings: texts,
    addedAt: time,
  }),
  files: z.looseObject({ documentId: id, blob: z.instanceof(Blob) }),
  // Derived, but reading a file again could need its password, or minutes of OCR.
  contents: z.looseObject({
    documentId: id,
    content: z.looseObject({ blocks: z.array(block), tables: z.array(z.unknown()) }),
  }),
  notebook: z.looseObject({
    documentId: id,
    markdown: z.string(),
    citations: z.array(z.looseObject({ documentId: id, documentName: z.string(), quote: z.string() })),
  }),
  folders: z.looseObject({ id, name: z.string() }),
  folderFiles: z.looseObject({ folderId: id, path: z.string(), size: z.int(), modifiedAt: time, documentIds: texts }),
  chats: z.looseObject({ id, title: z.string(), updatedAt: time, revision: z.int() }),
  messages: z.looseObject({
    id,
    chatId: id,
    position: z.int(),
    role: z.enum(['user', 'assistant']),
    text: z.string(),
    at: time,
  }),
  traces: z.looseObject({ messageId: id, chatId: id }),
  memories: z.looseObject({
    id,
    label: z.string(),
    text: z.string(),
    at: time,
    repeats: z.array(z.unknown()),
    edits: z.array(z.unknown()),
  }),
  personas: z.looseObject({
    id,
    name: z.string(),
    greetings: texts,
    examples: texts,
    lore: z.looseObject({ entries: z.array(z.unknown()) }),
  }),
  personaFiles: z.looseObject({ personaId: id }),
  adapters: z.looseObject({ id, personaId: id, modelId: z.string(), weights: z.instanceof(Blob), createdAt: time }),
}

export const BACKED_UP = z.object(ROW_SCHEMAS).keyof().options

export const lineSchema = z.union([
  z.object({ end: z.literal(true), sha256: z.string() }),
  z.object({
    table: z.enum(BACKED_UP),
    row: z.record(z.string(), z.unknown()),
    files: z.array(z.object({ field: z.string(), bytes: z.int().min(0), type: z.string() })),
  }),
])
