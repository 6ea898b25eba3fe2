import type { ContentBuilder } from './content-builder.ts'
import type { ReadContext } from './types.ts'

export function readCode(text: string, { content }: ReadContext): void {
  addCode(text, content)
}

/** A block starts wherever a line at the margin follows an empty one, which keeps a function whole. */
export function addCode(text: string, content: ContentBuilder): void {
  for (const part of text.split(/\n[ \t]*\n(?=\S)/)) content.add({ kind: 'code', text: part })
}
