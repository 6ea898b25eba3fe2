import MarkdownIt from 'markdown-it'
import type { ContentBuilder } from './content-builder.ts'
import { addHtml } from './html/add-html.ts'
import { latex } from './latex.ts'
import { LIMITS, tooDeep } from './limits.ts'
import { noteMark, noteText } from './marks/notes.ts'
import { tickBox } from './marks/symbols.ts'
import { obsidian, withoutWikiLinks } from './obsidian.ts'
import type { ReadContext } from './types.ts'

const FRONT_MATTER = /^--- *\n((?:[\w-]+:.*\n)(?:.*\n){0,100}?)(?:---|\.\.\.) *(?:\n|$)/
/** The HTML that people format Markdown with. Any other tag, such as `<script>` or `List<String>`, is their text. */
const OTHER_TAG =
  /<(?!!--|\/?(?:a|b|i|u|s|p|br|hr|em|h[1-6]|[ou]l|li|d[ldt]|t[rdh]|img|div|pre|kbd|su[bp]|del|ins|span|code|mark|font|small|table|thead|tbody|tfoot|center|strong|strike|source|figure|picture|details|summary|caption|figcaption|math|m(?:[ino]|row|frac|su[bp]|subsup|sqrt|root|text)|input(?= type="?(?:checkbox|radio))|blockquote)[\s/>])/gi

// Footnote definitions would otherwise be taken for link definitions, and dropped.
const FOOTNOTE = /^\[\^([^\]\n]+)\]:/gm

const parser = new MarkdownIt({ html: true, maxNesting: LIMITS.markdownDepth + 2 }).use(obsidian).use(latex)
for (const rule of ['html_block', 'html_inline']) {
  parser.renderer.rules[rule] = (tokens, index): string => tokens[index]?.content.replace(OTHER_TAG, '&lt;') ?? ''
}

export function readMarkdown(text: string, { content }: ReadContext): void {
  const [matter = '', fields = ''] = FRONT_MATTER.exec(text) ?? []
  content.describe({ title: /^title: *["']?(.*?)["']?$/m.exec(fields)?.[1] })
  content.add({ kind: 'paragraph', text: withoutWikiLinks(fields) })
  addMarkdown(text.slice(matter.length), content)
}

export function addMarkdown(markdown: string, content: ContentBuilder): void {
  const tokens = parser.parse(
    markdown.replaceAll('\0', '').replace(FOOTNOTE, (_, name: string) => `\n${noteText(name, '')}`),
    {},
  )
  // The parser drops what lies deeper than its own limit, and says nothing.
  if (tokens.some(({ level }) => level > LIMITS.markdownDepth)) throw tooDeep(LIMITS.markdownDepth)
  addHtml(withMarks(parser.renderer.render(tokens, parser.options, {})), content)
}

/** Task lists and the marks of footnotes, outside code. */
function withMarks(html: string): string {
  return html.replace(
    /<code[ >].*?<\/code>|(?<=<li>(?:\n<p>)?)\[([ x])\](?= )|\[\^([\w-]+)\]/gis,
    (code, state?: string, note?: string) => (state ? tickBox(state !== ' ') : note ? noteMark(note) : code),
  )
}
