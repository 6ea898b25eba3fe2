import { UNWANTED_PATH } from '#shared/unwanted-path.ts'
import { isZip, type ZipEntry, zipEntries } from '#shared/zip.ts'

/** One JSON file of an export. */
export interface Part extends Pick<ZipEntry, 'bytes' | 'stream'> {
  /** Its share of the whole export. */
  share: number
  /** It is meant to hold conversations. The others hold accounts and settings, and are only looked through. */
  expected: boolean
}

const JSON_FILE = /\.jsonl?$/i
const CONVERSATIONS = /(?:^|\/)conversations(?:[-_ ]?\d+| \(\d+\))?\.jsonl?$/i
const DEEPEST_ZIP = 3

/** An export is a JSON file, a zip of them, or a zip of such zips. An inner zip that cannot be opened is a part that fails. */
export async function* partsOf(file: Blob, share = 1, depth = 1): AsyncGenerator<Part> {
  if (depth === 1 && !(await isZip(file))) {
    yield { bytes: file.size, stream: () => file.stream(), share, expected: true }
    return
  }
  const chosen = likeliest((await zipEntries(file)).filter(({ path }) => !UNWANTED_PATH.test(path)))
  const total = chosen.reduce((sum, { bytes }) => sum + bytes, 0)
  for (const entry of chosen) {
    const part = { ...entry, share: (share * entry.bytes) / (total || 1), expected: CONVERSATIONS.test(entry.path) }
    if (JSON_FILE.test(entry.path)) yield part
    else if (depth < DEEPEST_ZIP) yield* partsOfInner(part, depth + 1)
  }
}

async function* partsOfInner(zip: Part, depth: number): AsyncGenerator<Part> {
  try {
    yield* partsOf(await new Response(zip.stream()).blob(), zip.share, depth)
  } catch (cause) {
    yield { ...zip, expected: true, stream: () => new ReadableStream({ start: (stream) => stream.error(cause) }) }
  }
}

/** Zips of uploaded files can be gigabytes, so they are opened only when no name points to the conversations. */
function likeliest(entries: ZipEntry[]): ZipEntry[] {
  const usable = entries.filter(({ path }) => JSON_FILE.test(path) || /\.zip$/i.test(path))
  const named = usable.filter(({ path }) => CONVERSATIONS.test(path) || /(?:^|\/)conversations[^/]*\.zip$/i.test(path))
  return named.length > 0 ? named : usable
}
