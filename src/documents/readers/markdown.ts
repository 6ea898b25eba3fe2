import MarkdownIt from 'markdown-it'
import { decodeText } from './decode-text.ts'
import { addHtml } from './html/add-html.ts'
import type { ReadContext, Source } from './types.ts'

const FRONT_MATTER = /^---\n((?:[\w-]+:.*\n)(?:.*\n){0,100}?)(?:---|\.\.\.)(?:\n|$)/
/** The HTML that people format Markdown with. Any other tag, such as `<script>` or `List<String>`, is their text. */
const OTHER_TAG =
  /<(?!!--|\/?(?:a|b|i|u|s|p|br|hr|em|h[1-6]|[ou]l|li|d[ldt]|t[rdh]|img|div|pre|kbd|su[bp]|del|ins|span|code|mark|font|small|table|thead|tbody|tfoot|center|strong|source|figure|picture|details|summary|caption|figcaption|blockquote)[\s/>])/gi

// Footnote definitions would otherwise be taken for link definitions, and dropped.
const FOOTNOTE = /^\[\^([^\]\n]+)\]:/gm

const parser = new MarkdownIt({ html: true })
for (const rule of ['html_block', 'html_inline']) {
  parser.renderer.rules[rule] = (tokens, index): string => tokens[index]?.content.replace(OTHER_TAG, '&lt;') ?? ''
}

export function readMarkdown({ bytes }: Source, { content }: ReadContext): void {
  const text = decodeText(bytes)
  const [matter = '', fields = ''] = FRONT_MATTER.exec(text) ?? []
  content.describe({ title: /^title: *["']?(.*?)["']?$/m.exec(fields)?.[1] })
  content.add({ kind: 'paragraph', text: fields })
  addHtml(parser.render(text.slice(matter.length).replace(FOOTNOTE, '\n\\[^$1]:')), content)
}
