import type { MarkdownIt, Token } from 'markdown-it'
import { commentText } from './marks/notes.ts'

/** Not `[[1]](url)`, which is an ordinary link, nor the shell's `[[ -f x ]]`. */
const WIKI_LINK = /(!?)\[\[([^\s[\]][^[\]\n]{0,499})\]\](?!\()/g
const WIKI_LINK_HERE = new RegExp(WIKI_LINK, 'y')
/** What other notes link to. "2 ^10" is not one. */
const BLOCK_ID = /(?:^|\s)\^(?:[\w-]{6,}|(?=\d*[a-z])[a-z\d-]{3,})$/gim
const CALLOUT = /^\[!([a-z])([\w-]*)\][+-]?[ \t]*/i
const COMMENT = /%%\s*([^%]{1,2000}?)\s*%%/g
/** A comment between lines of `%%` may be several paragraphs. */
const FENCED_OR_COMMENT = /^(```|~~~)[\s\S]*?(?:^\1|(?![\s\S]))|^%% *\n([\s\S]*?)\n%% *$/gm
const HIGHLIGHT = /(?<![=\w])==(?=[^\s=])([^=\n]{1,500})(?<=\S)==(?![=\w])/g

/** A markdown-it plugin that shows links, embeds, callouts, highlights and block ids as Obsidian's reading view does. */
export function obsidian(parser: MarkdownIt): void {
  parser.inline.ruler.before('link', 'wiki_link', (state, silent) => {
    WIKI_LINK_HERE.lastIndex = state.pos
    const [link, embed = '', inside = ''] = WIKI_LINK_HERE.exec(state.src) ?? []
    if (!link || state.pos + link.length > state.posMax) return false
    if (!silent) state.pending += shownFor(embed, inside)
    state.pos += link.length
    return true
  })
  parser.core.ruler.after('normalize', 'long_comments', (state) => {
    state.src = state.src.replace(FENCED_OR_COMMENT, (fenced, _, text?: string) =>
      text === undefined
        ? fenced
        : `\n${commentText({ text: text.replace(/\n\n+/g, '\n') }).replaceAll('\n', '\n\n')}\n`,
    )
  })
  parser.core.ruler.push('obsidian_marks', ({ tokens }) => {
    for (const [at, { children }] of tokens.entries())
      if (children) tidy(children, tokens[at - 2]?.type === 'blockquote_open')
  })
}

/** For a note's properties, which are not Markdown. */
export function withoutWikiLinks(text: string): string {
  return text.replace(WIKI_LINK, (_, embed: string, inside: string) => shownFor(embed, inside))
}

function shownFor(embed: string, inside: string): string {
  const [target = '', ...aliases] = inside.split(/\\?\|/)
  const [path = '', ...headings] = target.split('#')
  const note = path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/i, '')
  // After an embed, a number is its size.
  const alias = aliases.find((text) => text.trim() && !(embed && /^\d+(?:x\d+)?$/.test(text.trim())))
  const name = alias ?? [note, ...headings.filter((part) => !/^\^|^\w+=/.test(part))].filter(Boolean).join(' › ')
  return embed && name ? `(embedded: ${name.trim()})` : name.trim()
}

function tidy(line: Token[], opensQuote: boolean): void {
  const texts = line.filter(({ type }) => type === 'text')
  for (const token of texts) token.content = token.content.replace(COMMENT, '(comment: $1)').replace(HIGHLIGHT, '$1')
  const [first, last] = [line[0], line.at(-1)]
  if (last?.type === 'text') last.content = last.content.replace(BLOCK_ID, '')
  if (first?.type !== 'text' || !last) return
  if (first !== last && first.content.startsWith('%%') && last.type === 'text' && last.content.endsWith('%%')) {
    first.content = first.content.replace(/^%% ?/, '(comment: ')
    last.content = last.content.replace(/ ?%%$/, ')')
  }
  if (opensQuote && CALLOUT.test(first.content)) {
    first.content = first.content.replace(
      CALLOUT,
      (_, initial: string, rest: string) => `${initial.toUpperCase()}${rest.toLowerCase()}: `,
    )
    const endOfTitle = line.find(({ type }) => type === 'softbreak')
    if (endOfTitle) endOfTitle.type = 'hardbreak'
  }
}
