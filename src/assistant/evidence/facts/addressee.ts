import { words } from '#language/words.ts'
import { logistic, type Signals } from '#shared/logistic.ts'
import { type Fact, factOf } from './fact.ts'
import type { Measured } from './measure-statements.ts'

/** A logistic fit to whether a statement that names somebody named the addressee, on the tuned requests for drafts. */
const WEIGHTS: Signals = {
  nearness: 4.7,
  nearnessOfLast: 3,
  coverage: 3.3,
  inBestPassage: 1.3,
  hasAddress: 1.2,
  isAuthor: 1.1,
  namesSeveral: -1.1,
  constant: -1.5,
}
/** A letter to the user's brother is near no statement that names anybody. */
const LEAST_CHANCE = { shown: 0.1, greeted: 0.25 }
/** A signature is a short line among a document's last. */
const SIGNATURE = { lines: 5, words: 6 }

/** Of the people that a document names, the likeliest to be written to. `sender` is what is known of who signs. */
export function addresseeAmong(statements: Measured[], sender: string[]): Fact | undefined {
  const senderWords = words(sender.join(' '))
  const isSender = (name: string): boolean => senderWords.includes(words(name).at(-1) ?? '')
  const own = statements.filter(({ signals }) => !signals.inOtherFile)
  // A ledger names many people, of whom a plan finds the right one.
  const [likeliest] = own
    .filter(({ people, signals }) => people.length > 0 && !people.some(isSender) && !signals.isRow)
    .map((statement) => {
      const { quote } = statement.citation
      const signs = own.slice(-SIGNATURE.lines).includes(statement) && words(quote).length <= SIGNATURE.words
      const isAuthor = Number(signs || quote.startsWith('From:'))
      return { ...statement, chance: logistic(WEIGHTS, { ...statement.signals, isAuthor }) }
    })
    .sort((a, b) => b.chance - a.chance)
  if (!likeliest || likeliest.chance < LEAST_CHANCE.shown) return undefined
  const fact = factOf(likeliest.citation)
  return likeliest.chance < LEAST_CHANCE.greeted ? fact : { ...fact, addressee: likeliest.people[0] }
}
