import { isEnglish } from '#language/english.ts'
import { firstWord, hasTag } from '#language/tag.ts'
import { words } from '#language/words.ts'
import type { Block } from '#shared/document-content.ts'
import type { Overview } from '#shared/overview.ts'
import { escapeMarkdown } from '#shared/text/markdown.ts'
import { keySentences, type Length } from '../evidence/summary/key-sentences.ts'
import { isDateLine, type Stated } from './key-facts.ts'
import { sectionsIn } from './outline.ts'
import { pointsBack, withoutClauseNumber } from './questions/grammar.ts'

const SUMMARY = { words: 70, points: 4 }
/** From this many characters, a few sentences cannot stand for a file, and its sections say more. */
const LONG_FROM = 7000
const OF_A_LONG_ONE = { words: 60, points: 2, sections: 8, opening: 12 }

/** A file's own key sentences and, if it is long, its sections. Empty if it has neither. */
export function summarise(sentences: Stated[], blocks: Block[]): Pick<Overview, 'summary' | 'citations'> {
  const isLong = blocks.reduce((sum, { text }) => sum + text.length, 0) > LONG_FROM
  const sections = isLong ? sectionsIn(blocks) : []
  const told = sentences.filter((sentence) => !isDateLine(sentence) && (!isLong || readsAlone(sentence, blocks)))
  const key =
    sections.length > 0
      ? bestOf(told.filter(isAboutTheWhole), OF_A_LONG_ONE)
      : bestOf(told.length > 0 ? told : sentences, SUMMARY)
  const points = key.map(({ text }, at) => `${escapeMarkdown(withoutClauseNumber(text))} [${at + 1}]`)
  if (sections.length > 0) points.push(escapeMarkdown(describeSections(sections)))
  return { summary: points.map((point) => `- ${point}`).join('\n'), citations: key.map(({ citation }) => citation) }
}

/** All of them, if they fit. */
function bestOf(sentences: Stated[], most: Required<Length>): Stated[] {
  const fit = sentences.length <= most.points && sentences.reduce((sum, { length }) => sum + length, 0) <= most.words
  const chosen = fit ? sentences : keySentences(sentences, most)
  return sentences.filter((sentence) => chosen.includes(sentence))
}

/** A sentence from further in tells of one section, and would mislead. */
function isAboutTheWhole({ order, purpose }: Stated): boolean {
  return order === 0 || (order < OF_A_LONG_ONE.opening && purpose > 1 / 2)
}

/** A whole sentence that makes sense away from its neighbours: no table's row, step, or reply to the one before. */
function readsAlone({ text, passage }: Stated, blocks: Block[]): boolean {
  const block = blocks.slice(passage.firstBlock, passage.lastBlock + 1).find((one) => one.text.includes(text))
  const said = withoutClauseNumber(text)
  const all = words(said)
  const isProse = all.filter((word) => /\d/.test(word)).length < all.length / 3 && /\p{STerm}["”')]?$/u.test(said)
  if (!isProse || block?.kind === 'row' || block?.kind === 'code' || /^\p{Ll}/u.test(said)) return false
  if (!isEnglish(said)) return true
  const first = firstWord(said)
  const goesOn = hasTag(first, 'Conjunction', 'Adverb') || pointsBack(said)
  return !goesOn && !(block?.kind === 'list-item' && hasTag(first, 'Verb'))
}

function describeSections(sections: string[]): string {
  const shown = sections.slice(0, OF_A_LONG_ONE.sections)
  const more = sections.length - shown.length
  return `Its sections: ${shown.join('; ')}${more > 0 ? `; and ${more} more` : ''}.`
}
