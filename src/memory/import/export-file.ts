import { JSONParser } from '@streamparser/json'
import { z } from 'zod'
import { AlcoveError } from '#shared/errors.ts'
import { piecesOf } from '#shared/streams.ts'
import { type Part, partsOf } from './export-parts.ts'

/** What Claude sends first: links to the zips, and no chats. */
const manifestSchema = z.object({ data_files: z.array(z.unknown()) })

export function notAnExport(file: File, first?: unknown): AlcoveError {
  const problem = manifestSchema.safeParse(first).success
    ? 'only lists the parts of a Claude export. Open it as text, download the zips that it links to, and choose the ones named “conversations”.'
    : "holds no ChatGPT or Claude conversations. Choose the export's zip, or the conversations.json in it."
  return new AlcoveError('unsupported-file', `“${file.name}” ${problem}`)
}

export interface ExportItems {
  items: unknown[]
  /** Each of them should be a conversation. */
  expected: boolean
  /** How much of the export has been read. */
  fraction: number
}

/** What an export's files list, a few at a time. Damage to one of them is thrown once the others have been read. */
export async function* exportItems(file: File): AsyncGenerator<ExportItems> {
  if (file.size === 0) throw new AlcoveError('empty-file', `“${file.name}” is empty. Download the export again.`)
  const failures: unknown[] = []
  let fraction = 0
  async function* read(part: Part): AsyncGenerator<ExportItems> {
    try {
      for await (const { items, bytes } of itemsOf(part)) {
        fraction += (part.share * bytes) / part.bytes
        yield { items, expected: part.expected, fraction: Math.min(fraction, 1) }
      }
    } catch (cause) {
      if (part.expected) failures.push(cause)
    }
  }
  try {
    for await (const part of partsOf(file)) yield* read(part)
  } catch (cause) {
    failures.push(cause)
  }
  if (failures.length === 0) return
  const message = `“${file.name}” is damaged or was cut short. The chats that could be read were imported. Download it again for the rest.`
  throw new AlcoveError('damaged-file', message, { cause: failures[0] })
}

/** A file holds a list, an object with the list under "conversations", or objects one after another. */
async function* itemsOf(part: Part): AsyncGenerator<{ items: unknown[]; bytes: number }> {
  const items: unknown[] = []
  let parser: JSONParser | undefined
  let failure: Error | undefined
  for await (const piece of piecesOf(part.stream())) {
    parser ??= parserFor(piece, (item) => items.push(item))
    if (!parser) return
    parser.onError = (error): void => {
      failure ??= error
    }
    parser.write(piece)
    yield { items: items.splice(0), bytes: piece.length }
    if (failure) throw failure
  }
  parser?.end()
  if (failure) throw failure
}

function parserFor(start: Uint8Array, onItem: (item: unknown) => void): JSONParser | undefined {
  const opening = new TextDecoder().decode(start.subarray(0, 256)).trimStart()[0]
  if (opening !== '[' && opening !== '{') return undefined
  const paths = opening === '[' ? ['$.*'] : ['$', '$.conversations.*']
  const parser = new JSONParser({ paths, keepStack: false, separator: '' })
  parser.onValue = ({ value }): void => {
    if (!Array.isArray(Object(value).conversations)) onItem(value)
  }
  return parser
}
