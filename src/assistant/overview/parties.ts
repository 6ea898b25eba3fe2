import { isEnglish } from '#language/english.ts'
import { hasTag, tag, type Word } from '#language/tag.ts'
import { withoutClosingMarks, words } from '#language/words.ts'
import { groupBy } from '#shared/group-by.ts'
import type { KeyFact } from '#shared/overview.ts'
import type { Stated } from './key-facts.ts'

const MOST = 4
const OPENING_SENTENCES = 8
/** A name that comes up once, in passing, is no party. */
const LEAST_WEIGHT = 0.6
const A_MENTION = 0.1

/** The people and bodies that a document names first, most often, or where it says what it is. */
export function keyParties(sentences: Stated[]): KeyFact[] {
  const mentions = sentences.flatMap((sentence) => partiesIn(sentence.text).map((name) => ({ name, sentence })))
  const fullest = mentions.map(({ name }) => name).sort((a, b) => b.length - a.length)
  const inFull = (name: string): string | undefined =>
    fullest.find((other) => words(name).every((word) => words(other).includes(word)))
  const weigh = ({ sentence }: (typeof mentions)[number]): number =>
    A_MENTION + sentence.purpose / 2 + OPENING_SENTENCES / (OPENING_SENTENCES + sentence.order)
  return [...groupBy(mentions, ({ name }) => inFull(name))]
    .flatMap(([value, all]) => {
      const [first] = all.filter(({ name }) => name === value).sort((a, b) => b.sentence.purpose - a.sentence.purpose)
      const weight = all.reduce((sum, mention) => sum + weigh(mention), 0)
      return value && first && weight >= LEAST_WEIGHT ? { value, sentence: first.sentence, weight } : []
    })
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST)
    .sort((a, b) => a.sentence.order - b.sentence.order)
    .map(({ value, sentence }) => ({ value, citation: sentence.citation }))
}

/** Each run of capitalised words that the tagger takes for a person or an organisation. */
function partiesIn(text: string): string[] {
  const runs: Word[][] = [[]]
  for (const word of isEnglish(text) ? tag(text) : []) {
    const isPart =
      /^\W*(?:\p{Lu}|&)/u.test(word.written) &&
      !hasTag(
        word,
        'Determiner',
        'Preposition',
        'Conjunction',
        'Condition',
        'Pronoun',
        'Date',
        'Expression',
        'QuestionWord',
      )
    if (word.written.startsWith('(')) runs.push([])
    if (isPart) runs.at(-1)?.push(word)
    if (!isPart || /[,:;()<>“”"|]\W*$/.test(word.written)) runs.push([])
  }
  return (
    runs
      // The "Dear" of "Dear Mrs Lee" has its capital for another reason.
      .map((run) =>
        run.slice(
          hasTag(run[1], 'Honorific') || (hasTag(run[1], 'FirstName') && !hasTag(run[0], 'Honorific', 'FirstName'))
            ? 1
            : 0,
        ),
      )
      .filter((run) => run.length > 1 && run.some((word) => hasTag(word, 'Person', 'Organization')))
      .filter((run) => !hasTag(run.at(-1), 'Place') || hasTag(run.at(-1), 'Organization', 'Person'))
      .map((run) => withoutClosingMarks(run.map(({ written }) => written).join('')).replace(/^\W+|['’]s$/g, ''))
  )
}
