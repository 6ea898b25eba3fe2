import { splitSentences } from '#language/sentences.ts'
import { type Fact, titleOf } from '../../evidence/facts/fact.ts'
import { hasReference, mainReferences, referencesIn } from '../../evidence/facts/references.ts'
import type { PromptParts } from '../fit-prompt.ts'
import { keyValuesIn, sharedParticulars, valuesIn } from './blanks.ts'
import {
  aboveSignOff,
  SIGN_OFF,
  upToSignature,
  withAddressee,
  withQuotes,
  withReferences,
  withRightParties,
} from './letter-parts.ts'
import { ADDITIONS, briefOf, LETTERS, WRITER } from './prompts.ts'

/** One job for the model, and how its words become the draft. */
export interface Task extends PromptParts {
  /** The draft that is being changed. What it says counts as sourced, since it was checked or is the user's own. */
  before?: string
  /** The dates and sums that the user will look for. They are told of any that is missing. */
  expected: string[]
  assemble(written: string): string
  isDone(soFar: string): boolean
  /** Puts right what code can, once the model has finished. */
  mend?(draft: string): string
}

const MOST_REFERENCES = 2
const MOST_QUOTES = 2
const MOST_TOKENS = { draft: 320, sentence: 70 }

const WHOLE = {
  system: WRITER,
  history: LETTERS,
  maxTokens: MOST_TOKENS.draft,
  assemble: upToSignature,
  isDone: (soFar: string): boolean => SIGN_OFF.test(soFar) && /\S\n\s*\n/.test(soFar.split(SIGN_OFF)[1] ?? ''),
}

const textsOf = (facts: Fact[]): string[] => facts.map(({ text }) => text)
const likeliestFirst = (a: Fact, b: Fact): number => (b.keyChance ?? 0) - (a.keyChance ?? 0)

export function newDraft(request: string, facts: Fact[]): Task {
  // What follows the first line is material, such as the email to reply to.
  const [asked = ''] = request.split('\n')
  const [title = ''] = facts.filter(({ citation }) => citation).map(titleOf)
  const needed = facts.filter(({ role }) => role === 'needed')
  const references = mainReferences(title, textsOf(needed.toSorted(likeliestFirst)), MOST_REFERENCES)
  const values = needed.flatMap(({ text, memory }) => (memory ? valuesIn(text) : keyValuesIn(text)))
  const sender = textsOf(facts.filter(({ role }) => role === 'sender'))
  const notes = textsOf(facts.filter(({ memory, role }) => memory && role !== 'sender'))
  const expected = valuesIn(asked)
  return {
    ...WHOLE,
    forms: [briefOf(facts, request, [...expected, ...references, ...values])],
    expected,
    mend(written): string {
      const signed = withRightParties(withQuotes(written, leftOut(facts, written)), sender, asked, notes)
      const named = facts.find(({ addressee }) => addressee)
      return withReferences(named ? withAddressee(signed, named, [asked, ...notes]) : signed, references)
    },
  }
}

/** The key statements of which a draft has no date, sum or period. */
function leftOut(facts: Fact[], draft: string): string[] {
  const isMissing = (value: string): boolean => sharedParticulars(value, draft, new Set()).length === 0
  return textsOf(facts.filter(({ keyChance }) => keyChance).sort(likeliestFirst))
    .filter((text) => keyValuesIn(text).length > 0 && keyValuesIn(text).every(isMissing) && !hasReference(text))
    .slice(0, MOST_QUOTES)
}

/** With `mayDrop`, the change may be to take a date or a sum out. */
export function rewriting(request: string, before: string, mayDrop: boolean): Task {
  const kept = mayDrop ? '' : before
  const expected = valuesIn(kept)
  return {
    ...WHOLE,
    before,
    forms: [`My message:\n${before}\n${briefOf([], `rewrite my message: ${request}`, expected)}`],
    expected,
    mend: (draft) => withReferences(draft, referencesIn(kept)),
  }
}

/** The model writes one sentence and code puts it in. That is quick, and the user's edits stay as they are. */
export function addition(request: string, before: string, facts: Fact[]): Task {
  return {
    system: WRITER,
    history: ADDITIONS,
    maxTokens: MOST_TOKENS.sentence,
    before,
    forms: [briefOf(facts, `one sentence for my message: ${request}`)],
    expected: valuesIn(request),
    assemble(written): string {
      const [sentence] = splitSentences(written)
      return sentence === undefined ? before : aboveSignOff(before, sentence)
    },
    isDone: (soFar) => splitSentences(soFar).length > 1,
    mend: (draft) => (draft === before ? withQuotes(before, textsOf(facts)) : draft),
  }
}
