import { AlcoveError, toAlcoveError } from '#shared/errors.ts'
import type { CallContext } from '#shared/workers/protocol.ts'
import type { ReaderMethods, ReadProgress, ReadResult } from '../reader-methods.ts'
import { unpack } from './archive.ts'
import { type ContentBuilder, createContentBuilder } from './content-builder.ts'
import { decodeText, encodingOf } from './decode-text.ts'
import { detectFormat } from './detect.ts'
import { damagedError, fileError } from './failures.ts'
import { bytesOf } from './file-bytes.ts'
import { FILE_READERS, type Format, isText, TEXT_READERS } from './formats.ts'
import { checkTextBytes, LIMITS, PastLimit } from './limits.ts'
import { createReporter } from './progress.ts'
import type { ReadContext, Reader, Source } from './types.ts'

type Surroundings = Omit<ReadContext, 'content' | 'attach'>

const MEND = 'If it looks wrong, choose “Mend garbled letters” in its menu.'

export async function readFile(
  { file, password, encoding, baseUrl }: ReaderMethods['read']['input'],
  call: CallContext<ReadProgress>,
): Promise<ReadResult> {
  const source = { name: file.name, bytes: await bytesOf(file), encoding }
  const report = createReporter(call)
  const format = await detectFormat(source)
  if (format === 'zip') return { kind: 'archive', files: await unpack(source, report) }
  const builder = createContentBuilder()
  await readAs(format, source, builder, { baseUrl, password, report }, 1)
  const content = builder.finish(format)
  if (content.blocks.length === 0)
    throw fileError('empty-file', file.name, ['has no text that can be read.', ...content.warnings].join(' '))
  return { kind: 'document', content }
}

async function readAs(
  format: Format,
  source: Source,
  content: ContentBuilder,
  surroundings: Surroundings,
  depth: number,
): Promise<void> {
  async function attach(attachment: Source): Promise<void> {
    try {
      const kind = await detectFormat(attachment)
      if (kind === 'zip' || depth >= LIMITS.nesting)
        throw fileError(
          'unsupported-file',
          attachment.name,
          'is an archive, or nested too deep. Save it and add it by itself.',
        )
      await readAs(kind, attachment, content.under(`Attachment: ${attachment.name}`), surroundings, depth + 1)
    } catch (error) {
      content.warn(`An attachment was not read. ${toAlcoveError(error).message}`)
    }
  }
  const read = isText(format) ? decodingFor(await TEXT_READERS[format]()) : await FILE_READERS[format]()
  try {
    await read(source, { ...surroundings, content, attach })
  } catch (error) {
    if (error instanceof PastLimit) throw fileError('file-too-large', source.name, error.message)
    throw error instanceof AlcoveError ? error : damagedError(source.name, error)
  }
}

const hasByteOrderMark = ([first, second]: Uint8Array): boolean => ['255,254', '254,255'].includes(`${first},${second}`)

function decodingFor(read: Reader<string>): Reader {
  return ({ bytes, encoding: chosen }, context) => {
    checkTextBytes(bytes.length)
    const encoding = chosen ?? encodingOf(bytes)
    const text = decodeText(bytes, encoding)
    context.content.describe({ encoding })
    if (text.includes('\ufffd')) context.content.warn(`Some of its letters could not be read. ${MEND}`)
    else if (!chosen && encoding !== 'utf-8' && !hasByteOrderMark(bytes))
      context.content.warn(`It does not say how its letters are stored, and was taken for ${encoding}. ${MEND}`)
    return read(text, context)
  }
}
