import { UNWANTED_PATH } from '#shared/unwanted-path.ts'
import { detectFormat } from './detect.ts'
import { fileError } from './failures.ts'
import { LIMITS } from './limits.ts'
import { expandsTooFar, openPackage } from './package.ts'
import type { ReadContext, Source } from './types.ts'

/** The files in a zip and in the zips inside it, which all share one limit. */
export async function unpack(archive: Source, report: ReadContext['report']): Promise<File[]> {
  const files: File[] = []
  let expanded = 0

  async function visit(source: Source, depth: number): Promise<void> {
    if (depth > LIMITS.nesting)
      throw fileError(
        'file-too-large',
        archive.name,
        `has zips nested more than ${LIMITS.nesting} deep. Unpack it and add its files.`,
      )
    const contents = await openPackage(source)
    const wanted = contents.entries.filter(({ path }) => !UNWANTED_PATH.test(path))
    expanded += wanted.reduce((sum, { bytes }) => sum + bytes, 0)
    if (expanded > LIMITS.expandedBytes || files.length + wanted.length > LIMITS.zipEntries)
      throw expandsTooFar(archive.name)
    for (const [done, entry] of wanted.entries()) {
      const inner = { name: entry.path.split(/[\\/]/).at(-1) ?? entry.path, bytes: await contents.bytes(entry) }
      // A file that cannot be told is passed on, to be refused under its own name.
      if ((await detectFormat(inner).catch(() => undefined)) === 'zip') await visit(inner, depth + 1)
      else files.push(new File([inner.bytes], inner.name))
      await report({ stage: 'unpacking', done: done + 1, total: wanted.length })
    }
  }

  await visit(archive, 1)
  if (files.length === 0) throw fileError('empty-file', archive.name, 'is a zip with no files in it.')
  return files
}
