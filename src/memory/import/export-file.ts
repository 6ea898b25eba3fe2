import { JSONParser } from '@streamparser/json'
import { AlcoveError } from '#shared/errors.ts'
import { piecesOf } from '#shared/streams.ts'
import { isZip, type ZipEntry, zipEntries } from '#shared/zip.ts'

const CONVERSATIONS = /(?:^|\/)conversations(?:[-_ ]?\d+)?\.json$/i

export function notAnExport(file: File): AlcoveError {
  return new AlcoveError(
    'unsupported-file',
    `“${file.name}” holds no ChatGPT or Claude conversations. Choose the export's zip, or the conversations.json in it.`,
  )
}

/** The items of an export's top-level arrays, a few at a time, with the share of the export that has been read. */
export async function* exportItems(file: File): AsyncGenerator<{ items: unknown[]; fraction: number }> {
  if (file.size === 0) throw new AlcoveError('empty-file', `“${file.name}” is empty. Download the export again.`)
  try {
    const parts = await partsOf(file)
    const total = parts.reduce((sum, { bytes }) => sum + bytes, 0)
    let read = 0
    for (const part of parts) {
      for await (const { items, bytes } of itemsOf(part, file)) {
        read += bytes
        yield { items, fraction: read / total }
      }
    }
  } catch (cause) {
    if (cause instanceof AlcoveError) throw cause
    const message = `“${file.name}” is damaged or was cut short. The chats before the damage were imported. Download it again for the rest.`
    throw new AlcoveError('damaged-file', message, { cause })
  }
}

type Part = Pick<ZipEntry, 'bytes' | 'stream'>

async function partsOf(file: File): Promise<Part[]> {
  if (!(await isZip(file))) return [{ bytes: file.size, stream: () => file.stream() }]
  return (await zipEntries(file)).filter(({ path }) => CONVERSATIONS.test(path))
}

async function* itemsOf(part: Part, file: File): AsyncGenerator<{ items: unknown[]; bytes: number }> {
  const parser = new JSONParser({ paths: ['$.*'], keepStack: false })
  const items: unknown[] = []
  let failure: Error | undefined
  let started = false
  parser.onValue = ({ value }): void => void items.push(value)
  parser.onError = (error): void => {
    failure ??= error
  }
  for await (const piece of piecesOf(part.stream())) {
    if (!started && !new TextDecoder().decode(piece.subarray(0, 256)).trimStart().startsWith('['))
      throw notAnExport(file)
    started = true
    if (!parser.isEnded) parser.write(piece)
    yield { items: items.splice(0), bytes: piece.length }
    if (failure) throw failure
  }
  if (!parser.isEnded) throw new SyntaxError('The JSON does not end.')
}
