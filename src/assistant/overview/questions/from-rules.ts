import { hasTag, tag, type Word } from '#language/tag.ts'
import { withoutClosingMarks } from '#language/words.ts'
import type { Candidate } from '#shared/overview.ts'
import { isNounPhrase, standsAlone, textOf, withoutClauseNumber } from './grammar.ts'

const WORDS = { least: 3, most: 10, subject: 4 }
const MODALS: Record<string, string> = { can: 'Can', may: 'Can', must: 'Must', shall: 'Must' }

/** The English question that a condition, an instruction, a right or a duty answers, where it has no value to ask for. */
export function questionFromRule(sentence: string): Candidate | undefined {
  const all = tag(withoutClauseNumber(sentence))
  const text = fromOpening(all) ?? fromModal(all)
  return text ? { text: `${text}?`, answer: sentence } : undefined
}

/** As part of a question, if it is short and means something by itself. */
function phraseOf(words: Word[]): string | undefined {
  const bare = words.map((word, at) =>
    at === words.length - 1 ? { ...word, written: withoutClosingMarks(word.written.trim()) } : word,
  )
  const isWhole = !hasTag(words.at(-1), 'Preposition', 'Determiner', 'Conjunction', 'Modal', 'Possessive')
  const fits = words.length >= WORDS.least && words.length <= WORDS.most
  return fits && isWhole && standsAlone(bare) ? textOf(bare) : undefined
}

/** "If you cancel the booking, …" and "To reset the router, …". */
function fromOpening([first, ...rest]: Word[]): string | undefined {
  const opening = rest.slice(0, rest.findIndex(({ written }) => /,\s*$/.test(written)) + 1)
  const phrase = phraseOf(opening)
  if (!phrase) return undefined
  // The tagger takes many a verb for a noun, so a word before "the" counts as one too.
  if (first?.text === 'to')
    return hasTag(opening[0], 'Infinitive') || hasTag(opening[1], 'Determiner') ? `How do I ${phrase}` : undefined
  // The "are" of "and are signed in" would not agree with "I".
  const isPlain = opening.some((word) => hasTag(word, 'Verb')) && !opening.slice(2).some(({ text }) => text === 'are')
  // "If you want a receipt" is no event, and nothing happens because of it.
  const isWish = opening.some(({ root }) =>
    ['can', 'desire', 'want', 'wish', 'need', 'like', 'prefer', 'know'].includes(root),
  )
  return first?.text === 'if' && isPlain && !isWish ? `What happens if ${phrase}` : undefined
}

/** "The tenant may sublet the flat", "You must not keep a dog", "You can cancel the order by writing to us". */
function fromModal(words: Word[]): string | undefined {
  const at = words.findIndex((word) => hasTag(word, 'Verb'))
  const [subject, modal] = [words.slice(0, at), words[at]?.text.replace('cannot', 'can') ?? '']
  if (!Object.hasOwn(MODALS, modal) || subject.length > WORDS.subject || !isNounPhrase(subject)) return undefined
  const isDenied = words[at + 1]?.text === 'not'
  const said = words.slice(at + (isDenied ? 2 : 1)).filter((word, place) => place > 0 || !hasTag(word, 'Adverb'))
  const end = said.findIndex(
    (word, place) =>
      hasTag(word, 'Condition') ||
      ['if', 'unless', 'without', 'but'].includes(word.text) ||
      (word.text === 'by' && hasTag(said[place + 1], 'Gerund')),
  )
  const deed = end < 0 ? said : said.slice(0, end)
  const phrase = phraseOf(deed)
  // A value would give the answer away, and "may be" mostly tells of a chance and not of a right.
  if (!phrase || deed.some((word) => hasTag(word, 'Value', 'Date')) || deed[0]?.text === 'be') return undefined
  const opening = said[end]?.text === 'by' ? 'How can' : isDenied ? 'Can' : MODALS[modal]
  return `${opening} ${textOf(subject)} ${phrase}`
}
