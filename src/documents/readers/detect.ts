import { damagedError, fileError } from './failures.ts'
import type { Format } from './formats.ts'
import type { Source } from './types.ts'

export function detectFormat({ name, bytes }: Source): Format {
  const head = String.fromCharCode(...bytes.subarray(0, 1024))
  if (head.includes('%PDF-')) return 'pdf'
  if (/\.pdf$/i.test(name)) throw damagedError(name)
  if (head.includes('\0\0')) {
    throw fileError('unsupported-file', name, 'is not a kind of file that Alcove reads. Export it as PDF or text.')
  }
  return /\.(md|markdown)$/i.test(name) ? 'markdown' : 'text'
}
