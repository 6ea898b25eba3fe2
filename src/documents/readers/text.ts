import type { Block } from '#shared/document-content.ts'
import type { ContentBuilder } from './content-builder.ts'
import { type Vocabulary, vocabularyOf } from './hyphens.ts'
import { joinLines, startsListItem, withoutBullet } from './join-lines.ts'
import { quantile, runsOf } from './statistics.ts'
import type { ReadContext } from './types.ts'

const UNDERLINED = /^([^\n]{1,100})\n *(?:(={3,})|-{3,}) *(?:\n|$)/
const HASHED = /^(#{1,6}) +([^\n]{1,100})(?:\n|$)/
const RULE = /^\s*([-=_*~])(?: ?\1){2,}\s*$/
/** Editors and mail programs wrap at a width in this range. Longer lines are whole paragraphs. */
const WRAP_WIDTHS = { least: 30, most: 132 }

export function readText(text: string, { content }: ReadContext): void {
  addPlainText(text, content)
}

export function addPlainText(text: string, content: ContentBuilder): void {
  const lines = text.split(/\r\n|[\n\r\f]/).map((line) => line.trimEnd())
  const vocabulary = vocabularyOf(lines)
  for (const group of runsOf(lines, (line) => line !== '')) {
    const { heading, rest } = splitHeading(group.filter(Boolean).join('\n'))
    if (heading) content.add(heading)
    for (const block of blocksOf(rest, vocabulary)) content.add(block)
  }
}

function splitHeading(group: string): { heading?: Block; rest: string } {
  const [hashed, hashes = '', title = ''] = HASHED.exec(group) ?? []
  if (hashed)
    return { heading: { kind: 'heading', level: hashes.length, text: title }, rest: group.slice(hashed.length) }
  const [underlined, text = '', double] = UNDERLINED.exec(group) ?? []
  if (!underlined || RULE.test(text)) return { rest: group }
  return { heading: { kind: 'heading', level: double ? 1 : 2, text }, rest: group.slice(underlined.length) }
}

function blocksOf(group: string, vocabulary: Vocabulary): Block[] {
  const lines = group.split('\n').filter((line) => !RULE.test(line))
  const lengths = lines.map((line) => line.length)
  const width = quantile(lengths, 0.9)
  const wrapped = runsOf(lines, (line, last) => !startsListItem(line.trimStart()) && wasWrapped(last, line, width))
  return wrapped.map((run) => {
    const text = joinLines(run, vocabulary)
    if (!startsListItem(text)) return { kind: 'paragraph', text }
    return { kind: 'list-item', level: /^(?:\t| {3})/.test(run[0] ?? '') ? 2 : 1, text: withoutBullet(text) }
  })
}

/** A line was wrapped if the sentence plainly goes on, or if the next word would not have fitted on it. */
function wasWrapped(line: string, next: string, width: number): boolean {
  if (width < WRAP_WIDTHS.least || width > WRAP_WIDTHS.most || /\S(?:\t| {3})/.test(line)) return false
  if (/^\s*(?:\p{Lu}[\p{L} ]{0,24}: |\[?\d{1,4}[-/.:]\d{1,2}[-/.:]\d)/u.test(next)) return false
  if (/^\s*\p{Ll}/u.test(next) && line.length > width / 2) return true
  const nextWord = next.trimStart().split(' ', 1)[0] ?? ''
  return (width >= 55 || !/[.!?:。]$/.test(line)) && line.length + 1 + nextWord.length > width * 0.9
}
