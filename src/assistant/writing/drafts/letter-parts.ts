import { namesIn } from '#language/names.ts'
import { words } from '#language/words.ts'
import { BLANK } from '#shared/text/draft-text.ts'
import type { Fact } from '../../evidence/facts/fact.ts'
import { hasReference } from '../../evidence/facts/references.ts'

/** A short line that ends in a comma, after the greeting: "Kind regards,". */
export const SIGN_OFF: RegExp = /(?<=\S[\s\S]*[.!?”]\s*)\n[^\n.]{2,25},[ \t]*\n/
/** The same at the end of a paragraph, which the name in "Dear Mr. Orr," is not. */
const RUN_IN_SIGN_OFF = /(?<=[.!?])(?<!(?:^|\n)(?:Dear|Hi|Hello) .*) (?=\p{Lu}[\p{L} ]{2,24},[ \t]*\n)/u
const GREETED = /(?<=^(?:dear|hi|hello) )[^\n,]+/im
const TITLE = /^(?:mr|mrs|ms|miss|mx|dr)\.? /i
/** "Sure! Here is your email:" */
const PREFACE = /^[^\n]*:\s*\n(?=\s*(?:subject|dear|hi|hello)\b)/i

function atSignature(letter: string): [before: string, signature: string] {
  const signOff = SIGN_OFF.exec(letter)
  const from = signOff ? signOff.index + signOff[0].length : letter.length
  return [letter.slice(0, from), letter.slice(from).trimStart()]
}

/** A model goes on after the signature, with remarks on its own work. */
export function upToSignature(written: string): string {
  const [before, signature] = atSignature(written.replace(PREFACE, '').replace(RUN_IN_SIGN_OFF, '\n\n').trimStart())
  return before + (signature.split(/\n\s*\n/)[0] ?? '')
}

/**
 * A model that has read the other party's words sometimes greets the user or a policy number, or signs with any name that it has seen.
 * `sender` is what is known of who signs.
 */
export function withRightParties(letter: string, sender: string[], request: string, notes: string[]): string {
  const isIn = (text: string, name: string): boolean => words(name).every((word) => words(text).includes(word))
  const greeted = GREETED.exec(letter)?.[0].replace(TITLE, '') ?? ''
  const greetsSender =
    greeted !== '' && isIn(sender.join(' '), greeted) && !isIn([request, ...notes].join(' '), greeted)
  const [before, signature] = atSignature(
    greetsSender || hasReference(greeted) ? letter.replace(GREETED, '[name]') : letter,
  )
  const [ownName] = sender.flatMap((said) =>
    namesIn(`by ${said}`).filter((name) => name.includes(' ') || !said.startsWith(name)),
  )
  if (!signature) return ownName && !before.trimEnd().endsWith(ownName) ? `${before.trimEnd()}\n\n${ownName}` : before
  const [signer = ''] = signature.replace(BLANK, '').split(/[,\n]/)
  const isAddressee = !greetsSender && greeted !== '' && isIn(signer, greeted)
  const isKnown =
    words(signer).some((word) => isIn(sender.join(' '), word)) || (/\p{L}/u.test(signer) && isIn(request, signer))
  return before + (isKnown && !isAddressee ? signature : (ownName ?? '[your name]'))
}

/** A model greets a firm, a blank or any name that it has read. A greeting stays if it is the addressee's or the user's choice. */
export function withAddressee(letter: string, { addressee = '', text }: Fact, told: string[]): string {
  const greeted = words(GREETED.exec(letter)?.[0].replace(TITLE, '').replace(BLANK, '') ?? '')
  const [name, statement, usersWords] = [words(addressee), words(text), words(told.join(' '))]
  // "Landlord" is the user's word, but the statement says who that is.
  const stays = greeted.some((word) => name.includes(word) || (usersWords.includes(word) && !statement.includes(word)))
  return stays ? letter : letter.replace(GREETED, () => addressee)
}

/** The references that a model left out go where a letter has them anyway: at the top. */
export function withReferences(letter: string, references: string[]): string {
  const missing = references.filter((reference) => !letter.includes(reference))
  return missing.length > 0 ? `Reference: ${missing.join(', ')}\n\n${letter}` : letter
}

/** The documents' own words for what a model left out go above the sign-off, where they are easily struck out. */
export function withQuotes(letter: string, quotes: string[]): string {
  if (quotes.length === 0) return letter
  return aboveSignOff(letter, ['For reference:', ...quotes.map((quote) => `- “${quote}”`)].join('\n'))
}

export function aboveSignOff(letter: string, paragraph: string): string {
  const at = SIGN_OFF.exec(letter)?.index ?? letter.length
  return `${letter.slice(0, at).trimEnd()}\n\n${paragraph}\n${letter.slice(at)}`
}
