import type { DocumentContent } from '#shared/document-content.ts'

/** Readers that kept no record of a file's encoding could guess these. Today's cannot. */
const NO_LONGER_GUESSED = ['windows-874', 'iso-8859-5', 'iso-8859-6']
const WORD_IN_THEIR_SCRIPTS = /[\p{sc=Thai}\p{sc=Cyrillic}\p{sc=Arabic}]{4,}/gu
const SAMPLE = { bytes: 1_000_000, words: 50 }

/** Which of those encodings gave a file's earlier text, if one did. A new guess would garble it. */
export async function earlierEncoding(file: Blob, { blocks }: DocumentContent): Promise<string | undefined> {
  const words = blocks.flatMap(({ text }) => text.match(WORD_IN_THEIR_SCRIPTS) ?? []).slice(0, SAMPLE.words)
  if (words.length === 0) return undefined
  const bytes = await file.slice(0, SAMPLE.bytes).arrayBuffer()
  return NO_LONGER_GUESSED.find((encoding) => {
    const text = new TextDecoder(encoding).decode(bytes)
    return words.every((word) => text.includes(word))
  })
}
