import { sentenceSpans } from '#language/sentences.ts'
import { combinedStyle, type Style } from '#memory/capture/style.ts'
import type { Answer } from '#shared/answer.ts'
import type { Recollection } from '../turn-context.ts'

const LIST_MARK = /^\s*(?:[-*+]|\d+[.)]) /
/** Code, tables and headings have a layout of their own. */
const STRUCTURED = /^\s*(?:```|\||#)/m
const CITATIONS = /^(?:\s*\[\d+\])+/
const BRIEF_SENTENCES = 3

/** Applied to every draft and final answer: carries out the instructions that code can, and lists them as used. */
export function shapeAnswer(answer: Answer, { instructions }: Pick<Recollection, 'instructions'>): Answer {
  if (
    instructions.length === 0 ||
    answer.needsModel ||
    answer.draft ||
    answer.wantsLargerModel ||
    answer.table ||
    answer.calculated ||
    answer.basis === 'none' ||
    answer.basis === 'memory'
  )
    return answer
  const style = combinedStyle(instructions.map(({ text }) => text))
  // A quote is never cut: half of one can say the opposite of the whole.
  const text = restyle(answer.text, answer.basis === 'model' ? style : { layout: style.layout })
  return { ...answer, text, memories: [...answer.memories, ...instructions] }
}

export function restyle(markdown: string, { layout, length, maxSentences, maxWords, emoji }: Style): string {
  const text = emoji === false ? markdown.replace(/ ?\p{Emoji_Presentation}\ufe0f?|\u200d/gu, '') : markdown
  const most = maxSentences ?? (length === 'brief' ? BRIEF_SENTENCES : undefined)
  if (STRUCTURED.test(text) || (!layout && !most && !maxWords)) return text
  const lines = text.split('\n').filter((line) => line.trim())
  const points = withinWords(
    lines.flatMap((line) => sentencesWithCitations(line.replace(LIST_MARK, ''))).slice(0, most),
    maxWords,
  )
  const wasList = lines.some((line) => LIST_MARK.test(line))
  if (layout === 'numbers') return points.map((point, at) => `${at + 1}. ${point}`).join('\n')
  return layout === 'bullets' || (wasList && !layout)
    ? points.map((point) => `- ${point}`).join('\n')
    : points.join(' ')
}

/** Sentences that share a citation stay together, so that no point loses its source. */
function sentencesWithCitations(line: string): string[] {
  if (CITATIONS.test(line.slice(line.lastIndexOf(' ['))))
    return line.match(/.+?(?: \[\d+\])+(?= |$)|.+/g)?.map((part) => part.trim()) ?? []
  return sentenceSpans(line).map(({ text }) => text)
}

function withinWords(points: string[], limit = Number.POSITIVE_INFINITY): string[] {
  let count = 0
  return points.filter((point, at) => {
    count += point.split(/\s+/).length
    return at === 0 || count <= limit
  })
}
