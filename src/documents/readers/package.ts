import { type ZipEntry, zipEntries } from '#shared/zip.ts'
import { decodeText } from './decode-text.ts'
import { damagedError, fileError, tooLargeError } from './failures.ts'
import { checkTextBytes, LIMITS, MEGABYTE } from './limits.ts'
import type { Source } from './types.ts'

const SHEET = /^xl\/worksheets\/[^/]+\.xml$/i

/** A zip: an archive, an Office file or an e-book. */
export interface Package {
  entries: ZipEntry[]
  has(path: string): boolean
  bytes(entry: ZipEntry): Promise<Uint8Array<ArrayBuffer>>
  text(path: string): Promise<string | undefined>
}

/** Refuses by what the zip says that it holds, before expanding anything. */
export async function openPackage({ name, bytes: content }: Source): Promise<Package> {
  const damaged = (cause: unknown): never => {
    throw damagedError(name, cause)
  }
  const entries = await zipEntries(new Blob([content])).catch(damaged)
  if (entries.length > LIMITS.zipEntries) throw tooLargeError(name, `holds more than ${LIMITS.zipEntries} files`)
  if (entries.reduce((sum, entry) => sum + entry.bytes, 0) > LIMITS.expandedBytes) throw expandsTooFar(name)
  if (entries.some(({ encrypted }) => encrypted))
    throw fileError('locked-file', name, 'is a zip with a password. Unpack it and add its files.')
  const byPath = new Map(entries.map((entry) => [entry.path.replaceAll('\\', '/').toLowerCase(), entry]))
  const bytes: Package['bytes'] = async (entry) =>
    new Uint8Array(await new Response(entry.stream()).arrayBuffer().catch(damaged))
  return {
    entries,
    bytes,
    has: (path) => byPath.has(path.toLowerCase()),
    text: async (path) => {
      const entry = byPath.get(path.toLowerCase())
      if (!entry) return undefined
      if (!SHEET.test(entry.path)) checkTextBytes(entry.bytes)
      const part = await bytes(entry)
      // XML is UTF-8 unless it opens with a byte-order mark, and guessing costs more than reading a slide.
      return decodeText(part, /\.(?:xml|rels)$/i.test(path) && (part[0] ?? 0) < 0xfe ? 'utf-8' : undefined)
    },
  }
}

/** Not the copies and caches that a workbook keeps, which are never read. */
const MARKUP_PART = /^(?!.*(?:pivotCache|calcChain|externalLinks|customXml)).*\.(?:xml|x?html?)$/i

/** An Office file or an e-book, refused at once if there is too much in it to parse. */
export async function openDocument(source: Source): Promise<Package> {
  const files = await openPackage(source)
  const parts = files.entries.filter(({ path }) => MARKUP_PART.test(path))
  const sizeOf = (sheets: boolean): number =>
    parts.reduce((sum, { path, bytes }) => sum + (SHEET.test(path) === sheets ? bytes : 0), 0)
  checkTextBytes(sizeOf(false))
  checkTextBytes(sizeOf(true), LIMITS.sheetBytes)
  return files
}

export function expandsTooFar(name: string): Error {
  return tooLargeError(name, `expands to more than ${LIMITS.expandedBytes / MEGABYTE} MB`)
}

/** The path that `target` names from inside the file at `from`. */
export function resolvePath(from: string, target: string): string {
  const path = new URL(target, `file:///${from}`).pathname.slice(1)
  return path.replace(/(?:%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`p=${escaped}`).get('p') ?? escaped)
}
