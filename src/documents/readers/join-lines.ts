import { hasUnspacedScript } from '#language/words.ts'
import { hyphenEnding, type Vocabulary, vocabularyOf } from './hyphens.ts'

const WIDE_PUNCTUATION = /[\u3000-\u303f\u30fc\uff00-\uffef]/
const BULLET = /^(?:[•◦▪▫■●○‣⁃∙·➢➤►▶❖◆◇◼⧫⬥⬧➔\p{Co}]\s*|[-–*+]\s+)(?=\S)/u
const TICK = /^[□☐☑☒✓✔✗✘]/
const NUMBERING = /^(?:\d{1,3}(?:\.\d{1,3})*[.)]|\(?(?:[a-z]|[ivx]{1,5}|\d{1,3})\)|[a-z]\.|\[\d{1,3}\])\s+\S/

/** Joins lines that were wrapped. */
export function joinLines(lines: string[], vocabulary: Vocabulary = vocabularyOf([])): string {
  return lines.map((line, index) => withEnding(line.trim(), lines[index + 1]?.trim(), vocabulary)).join('')
}

export function startsListItem(line: string): boolean {
  return BULLET.test(line) || TICK.test(line) || NUMBERING.test(line)
}

/** A number stays, since people refer to it, and so does a tick. A bullet is only decoration. */
export function withoutBullet(line: string): string {
  return line.replace(BULLET, '')
}

function withEnding(line: string, next: string | undefined, vocabulary: Vocabulary): string {
  if (!next) return line
  if (line.endsWith('\u00ad') || (isUnspaced(line.slice(-1)) && isUnspaced(next.slice(0, 1)))) return line
  return /[\p{L}\p{N}][-‐]$/u.test(line.slice(-3)) ? hyphenEnding(line, next, vocabulary) : `${line} `
}

function isUnspaced(character: string): boolean {
  return hasUnspacedScript(character) || WIDE_PUNCTUATION.test(character)
}
