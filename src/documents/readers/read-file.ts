import { AlcoveError } from '#shared/errors.ts'
import type { CallContext } from '#shared/workers/protocol.ts'
import type { ReaderMethods, ReadProgress, ReadResult } from '../reader-methods.ts'
import { createContentBuilder } from './content-builder.ts'
import { detectFormat } from './detect.ts'
import { damagedError, fileError } from './failures.ts'
import { bytesOf } from './file-bytes.ts'
import { READERS } from './formats.ts'
import { createReporter } from './progress.ts'

export async function readFile(
  { file, password, baseUrl }: ReaderMethods['read']['input'],
  call: CallContext<ReadProgress>,
): Promise<ReadResult> {
  const { name } = file
  const source = { name, bytes: await bytesOf(file) }
  const format = detectFormat(source)
  const read = await READERS[format]()
  const builder = createContentBuilder()
  try {
    await read(source, { content: builder, baseUrl, password, report: createReporter(call) })
  } catch (error) {
    throw error instanceof AlcoveError ? error : damagedError(name, error)
  }
  const content = builder.finish(format)
  if (content.blocks.length === 0) throw fileError('empty-file', name, 'has no text in it.')
  return { kind: 'document', content }
}
