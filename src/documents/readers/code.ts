import type { ContentBuilder } from './content-builder.ts'
import { decodeText } from './decode-text.ts'
import type { ReadContext, Source } from './types.ts'

export function readCode({ bytes }: Source, { content }: ReadContext): void {
  addCode(decodeText(bytes), content)
}

/** A block starts wherever a line at the margin follows an empty one, which keeps a function whole. */
export function addCode(text: string, content: ContentBuilder): void {
  for (const part of text.split(/\n[ \t]*\n(?=\S)/)) content.add({ kind: 'code', text: part })
}
