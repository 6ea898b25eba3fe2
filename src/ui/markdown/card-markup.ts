import { unescapeMarkdown } from '#shared/text/markdown.ts'

/** The last part of each is also matched while it is still being written. */
const CODE = /(```[\s\S]*?(?:```|$)|`[^`\n]*`)/
const UNSEEN = /<!--[\s\S]*?(?:-->|$)|<(style|script)\b[\s\S]*?(?:<\/\1>|$)/gi
const TAG = /(?<!\\)<\/?([a-z][\w-]*)((?:\s+[\w:-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*)\s*\/?>/gi
const EMPHASIS = /<(b|strong|i|em)>(\s*)([^<\n]*[^<\s])(\s*)<\/\1>/gi
const BLOCK = /^(?:p|div|center|h[1-6]|ul|ol|table|blockquote|details|summary|section|hr|start)$/
const IN_PLACE_OF: Record<string, string> = { br: '\n', tr: '\n', li: '\n', td: ' ', th: ' ' }

function replaceTag(tag: string, written: string, attributes: string): string {
  const name = written.toLowerCase()
  if (name === 'img') return `![${/\balt="([^"[\]]*)"/i.exec(attributes)?.[1] ?? ''}]()`
  // Words in angle brackets, as in "<leans in close>", are no tag.
  if (attributes.trim() && !attributes.includes('=') && !BLOCK.test(name)) return tag
  if (name === 'li' && !tag.startsWith('</')) return '\n- '
  return BLOCK.test(name) ? '\n\n' : (IN_PLACE_OF[name] ?? '')
}

/** Cards mix HTML into their Markdown, and count on each line break. This gives plain Markdown that reads the same. */
export function cardAsMarkdown(text: string): string {
  const convert = (prose: string): string =>
    prose
      .replace(UNSEEN, '')
      .replace(EMPHASIS, (_, name: string, before: string, words: string, after: string) => {
        const mark = /^(?:b|strong)$/i.test(name) ? '**' : '*'
        return before + mark + words + mark + after
      })
      .replace(TAG, replaceTag)
      // Indented HTML would otherwise turn into a block of code.
      .replace(/^[ \t]+(?![ \t]|[-*+] |\d+\. )/gm, (indent, at: number) => (at === 0 ? indent : ''))
      .replace(/\n{3,}/g, '\n\n')
      .replace(/(?<=\S)\n(?=\S)/g, '  \n')
  return text
    .split(CODE)
    .map((part, at) => (at % 2 === 0 ? convert(part) : part))
    .join('')
    .trim()
}

/** A card's description as one line, without its example chats and the brackets and quotes of its lists of traits. */
export function cardAsLine(text: string, name: string): string {
  const [description = ''] = text.split(/<START>/i).filter((part) => part.trim())
  const named = description.replace(/\{\{char\}\}|<(?:char|bot)>/gi, () => name).replace(/\{\{user\}\}|<user>/gi, 'you')
  return unescapeMarkdown(cardAsMarkdown(named))
    .replace(/\{\{[^{}]*\}\}|!\[[^\]]*\]\([^)]*\)|[*`]|^#+ /gm, '')
    .replace(/\s*=\s*|\((?=")/g, ': ')
    .replace(/"\s*[,+]\s*"/g, ', ')
    .replace(/(?<=:\s*)"|"\)?(?=\s*(?:[\]{};]|$))/gm, '')
    .split(/[[\]{}\n]/)
    .map((part) => part.trim())
    .filter(Boolean)
    .reduce((line, part) => (line ? `${line}${/[.!?:;,]$/.test(line) ? '' : '.'} ${part}` : part), '')
}
