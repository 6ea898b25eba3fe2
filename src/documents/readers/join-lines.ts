import { hasUnspacedScript } from '#language/words.ts'

const WIDE_PUNCTUATION = /[\u3000-\u303f\u30fc\uff00-\uffef]/
const BULLET = /^(?:[•◦▪▫■●○‣⁃∙·➢➤►▶❖◆◇\p{Co}]\s*|[-–*+]\s+)(?=\S)/u
const TICK = /^[□☐☑☒✓✔✗✘]/
const NUMBERING = /^(?:\d{1,3}(?:\.\d{1,3})*[.)]|\(?(?:[a-z]|[ivx]{1,5}|\d{1,3})\)|[a-z]\.|\[\d{1,3}\])\s+\S/

/** Joins lines that were wrapped. `vocabulary` holds the document's words, to tell "inter-preter" from "well-known". */
export function joinLines(lines: string[], vocabulary: ReadonlySet<string> = new Set()): string {
  return lines.map((line, index) => withEnding(line.trim(), lines[index + 1]?.trim(), vocabulary)).join('')
}

export function vocabularyOf(lines: Iterable<string>): Set<string> {
  const vocabulary = new Set<string>()
  let afterHyphen = false
  for (const line of lines) {
    const words = line.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu) ?? []
    const broken = line.trimEnd().endsWith('-')
    for (const word of words.slice(afterHyphen ? 1 : 0, broken ? -1 : undefined)) vocabulary.add(word)
    afterHyphen = broken
  }
  return vocabulary
}

export function startsListItem(line: string): boolean {
  return BULLET.test(line) || TICK.test(line) || NUMBERING.test(line)
}

/** A number stays, since people refer to it, and so does a tick. A bullet is only decoration. */
export function withoutBullet(line: string): string {
  return line.replace(BULLET, '')
}

function withEnding(line: string, next: string | undefined, vocabulary: ReadonlySet<string>): string {
  if (!next) return line
  if (line.endsWith('\u00ad') || (isUnspaced(line.slice(-1)) && isUnspaced(next.slice(0, 1)))) return line
  if (!/[\p{L}\p{N}][-‐]$/u.test(line.slice(-3))) return `${line} `
  const before = /\p{L}+(?=.$)/u.exec(line.slice(-40))?.[0].toLowerCase()
  const after = /^\p{Ll}+/u.exec(next)?.[0]
  if (!before || !after || vocabulary.has(`${before}-${after}`)) return line
  const isCompound = !vocabulary.has(before + after) && [before, after].every((part) => isWord(part, vocabulary))
  return isCompound ? line : line.slice(0, -1)
}

function isWord(part: string, vocabulary: ReadonlySet<string>): boolean {
  return part.length > 3 && vocabulary.has(part)
}

function isUnspaced(character: string): boolean {
  return hasUnspacedScript(character) || WIDE_PUNCTUATION.test(character)
}
