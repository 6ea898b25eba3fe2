const INLINE_MARKUP = /[\\`*~[\]<|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)/gu
const BLOCK_MARKUP = /^([ \t]*)([#>=+-])/gm
const LIST_NUMBER = /^([ \t]*\d+)([.)])(?=\s)/gm

/** Makes text show as it was written when it is put into Markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(INLINE_MARKUP, '\\$&').replace(BLOCK_MARKUP, '$1\\$2').replace(LIST_NUMBER, '$1\\$2')
}

export function unescapeMarkdown(markdown: string): string {
  return markdown.replace(/\\([!-/:-@[-`{-~])/g, '$1')
}
