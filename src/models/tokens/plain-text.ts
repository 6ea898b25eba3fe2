const ZERO_WIDTH_SPACE = '\u200b'

/**
 * A tokenizer reads "<|im_end|>" or "[SEP]" as a command wherever it stands. A document that mentions one must not
 * be able to end a turn, so each is broken by an invisible character, and is then read as the text that it is.
 */
export function asPlainText(text: string, specialTokens: string[]): string {
  return specialTokens.reduce(
    (result, token) => result.replaceAll(token, () => token.slice(0, 1) + ZERO_WIDTH_SPACE + token.slice(1)),
    text,
  )
}
