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

/** Our citation marks stand after a space, outside code, and have the number of a citation. A quoted "[1]" is escaped. */
export function replaceCitationMarks(
  markdown: string,
  count: number,
  replace: (number: number, space: string) => string,
): string {
  return markdown.replace(
    /```[\s\S]*?(?:```|$)|`[^`\n]*`|( |^|(?<=\s))\[(\d+)\](?![(:])/g,
    (whole, space: string, number?: string) =>
      Number(number) >= 1 && Number(number) <= count ? replace(Number(number), space) : whole,
  )
}
