import { isEnglish } from '#language/english.ts'
import { firstWord, hasTag, tag, type Word } from '#language/tag.ts'
import { contentTerms } from '#language/terms.ts'
import { withoutClosingMarks, words } from '#language/words.ts'
import { groupBy } from '#shared/group-by.ts'
import type { Candidate } from '#shared/overview.ts'
import { isDateLine, type Stated, weightOf } from '../key-facts.ts'
import { subjectOfHeading } from '../outline.ts'
import { questionFromRule } from './from-rules.ts'
import { questionsFrom } from './from-sentence.ts'
import { textOf, trimEnd } from './grammar.ts'

const MOST = { ofValues: 6, ofRules: 6, ofHeadings: 8, ofTerms: 6, headingWords: 8, questionWords: 16 }

/** Questions that a text may answer, the most useful first: about its key values, rules, sections and subjects. */
export function candidatesFor(name: string, sentences: Stated[]): Candidate[] {
  const weightiest = sentences.filter((one) => !isDateLine(one)).sort((a, b) => weightOf(b) - weightOf(a))
  const english = weightiest.filter(({ text }) => isEnglish(text))
  const ofValues = english
    .flatMap(({ text, values }) => questionsFrom(text, values).slice(0, 1))
    .filter(({ text }) => contentTerms(text).length > 0 && words(text).length <= MOST.questionWords)
  const all = [
    ...ofValues.slice(0, MOST.ofValues),
    ...english.flatMap(({ text }) => questionFromRule(text) ?? []).slice(0, MOST.ofRules),
    ...ofHeadings(name, weightiest).slice(0, MOST.ofHeadings),
    ...ofSubjects(
      name,
      weightiest.filter(({ filler, values, length }) => filler < 1 / 2 && values.length < length / 4),
    ).slice(0, MOST.ofTerms),
  ]
  return all.filter((one) => one === all.find(({ text }) => text === one.text))
}

function ofHeadings(name: string, sentences: Stated[]): Candidate[] {
  const sections = groupBy(sentences, ({ passage }) => passage.headings.at(-1) ?? '')
  return [...sections.keys()].flatMap((heading) => {
    const subject = subjectOfHeading(heading)
    // The heading above all the others is the title.
    const isTitle = sentences.every(({ passage }) => passage.headings.includes(heading))
    if (contentTerms(subject).length === 0 || isTitle) return []
    if (/[?？]$/.test(subject)) return { text: subject, answer: heading }
    return words(subject).length <= MOST.headingWords ? { text: about(name, subject), answer: heading } : []
  })
}

function about(name: string, subject: string): string {
  const first = isEnglish(subject) ? firstWord(subject) : undefined
  const rest = subject.replace(/^\S+/, '').toLowerCase()
  if (hasTag(first, 'Gerund') && /^ (?:an?|the|your) /.test(rest))
    return `How do I ${first?.root}${rest.replace(' your ', ' my ')}?`
  return `What does ${name} say about “${subject}”?`
}

/** For a text with no headings and no figures, and for other languages: the longest words of its key sentences. */
function ofSubjects(name: string, sentences: Stated[]): Candidate[] {
  return sentences.flatMap(({ text }) => {
    const subject = subjectOf(text)
    return subject ? { text: `What does ${name} say about ${subject}?`, answer: subject } : []
  })
}

function subjectOf(sentence: string): string | undefined {
  if (isEnglish(sentence)) return nounPhraseIn(sentence)
  const written = Array.from(
    new Intl.Segmenter(undefined, { granularity: 'word' }).segment(sentence),
    ({ segment }) => segment,
  )
  return written.filter((word) => /^\p{L}{2,}/u.test(word)).sort((a, b) => b.length - a.length)[0]
}

/** The longest run of nouns, with the adjectives before them. */
function nounPhraseIn(sentence: string): string | undefined {
  const runs: Word[][] = [[]]
  const all = tag(sentence)
  for (const word of all) {
    const isPart =
      hasTag(word, 'Noun', 'Adjective') &&
      !hasTag(word, 'Pronoun', 'Possessive', 'Date', 'Value', 'Person') &&
      /^[\p{L}-]+\W*$/u.test(word.written)
    if (isPart) runs.at(-1)?.push(word)
    if (!isPart || /[^\p{L}\s-]\s*$/u.test(word.written)) runs.push([])
  }
  const [longest = []] = runs
    .map((run) => trimEnd(run, (word) => !hasTag(word, 'Noun')).slice(-3))
    .sort((a, b) => b.length - a.length)
  const hasArticle = longest[0] && hasTag(all[all.indexOf(longest[0]) - 1], 'Determiner')
  return `${hasArticle ? 'the ' : ''}${withoutClosingMarks(textOf(longest))}`
}
