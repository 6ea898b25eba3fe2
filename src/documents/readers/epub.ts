import { drmError } from './failures.ts'
import { addHtml } from './html/add-html.ts'
import { all, first, textOf, xmlOf } from './office/xml.ts'
import { openDocument, resolvePath } from './package.ts'
import type { ReadContext, Source } from './types.ts'

/** XHTML may close any tag on itself. An HTML parser would take all that follows `<title/>` for the title. */
const SELF_CLOSED = /<(?!br|hr|img|meta|link)([\w:]+)((?:\s[^<>]*)?)\/>/g

export async function readEpub(source: Source, { content, report }: ReadContext): Promise<void> {
  const files = await openDocument(source)
  const root = first(await xmlOf(files, 'META-INF/container.xml'), 'rootfile')?.attribs['full-path'] ?? ''
  const book = await xmlOf(files, root)
  const paths = new Map(
    all(book, 'item')
      .filter(({ attribs }) => attribs.properties !== 'nav')
      .map(({ attribs }) => [attribs.id, resolvePath(root, attribs.href ?? '')]),
  )
  const chapters = all(book, 'itemref').flatMap(({ attribs }) => paths.get(attribs.idref) ?? [])
  // Books without DRM list their scrambled fonts here too.
  const encrypted = all(await xmlOf(files, 'META-INF/encryption.xml'), 'CipherReference').map(({ attribs }) =>
    resolvePath('', attribs.URI ?? ''),
  )
  if (chapters.some((path) => encrypted.includes(path))) throw drmError(source.name)
  content.describe({ title: textOf(first(book, 'title')) })
  for (const [index, path] of chapters.entries()) {
    const html = await files.text(path)
    if (html === undefined) content.warn(`Its part ${path} is missing.`)
    else addHtml(html.replace(SELF_CLOSED, '<$1$2></$1>'), content)
    await report({ stage: 'reading', done: index + 1, total: chapters.length, unit: 'chapter' })
  }
}
