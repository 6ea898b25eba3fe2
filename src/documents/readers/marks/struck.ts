import type { Block } from '#shared/document-content.ts'

// Struck text travels between two noncharacters, so that readers can go on joining plain strings.
const [OPEN, CLOSE] = ['\ufdd0', '\ufdd1']
const STRUCK = /\ufdd0([^\ufdd0\ufdd1]*)\ufdd1/g
const MARKS = /[\ufdd0\ufdd1]/g

export const STRUCK_WARNING = 'It has struck-out text, which is shown in the viewer but is not searched or quoted.'

export function strike(text: string): string {
  return text.replace(MARKS, '').replace(/\S(?:.*\S)?/g, `${OPEN}$&${CLOSE}`)
}

/** The text that stands, and what was struck out of it. */
export function separateStruck(marked: string): Pick<Block, 'text' | 'struck'> {
  if (!marked.includes(OPEN)) return { text: marked }
  const [first = '', ...rest] = marked.replace(/\ufdd1( ?)\ufdd0/g, '$1').split(STRUCK)
  const struck: NonNullable<Block['struck']> = []
  let text = first.replace(MARKS, '')
  for (let part = 0; part < rest.length; part += 2) {
    const after = (rest[part + 1] ?? '').replace(MARKS, '')
    if (/^[.,;:!?)\n]/.test(after) && text.endsWith(' ')) text = text.slice(0, -1)
    struck.push({ at: text.length, text: rest[part] ?? '' })
    text += /\S/.test(text.slice(-1)) ? after : after.trimStart()
  }
  const { length } = text.trimEnd()
  return { text: text.trimEnd(), struck: struck.map((part) => ({ ...part, at: Math.min(part.at, length) })) }
}

export function withoutStruck(marked: string): string {
  return separateStruck(marked).text
}

export function onlyStruck(marked: string): string {
  return marked.match(STRUCK)?.join(' ') ?? ''
}
