import { isEnglish } from '#language/english.ts'
import { type Figure, figuresIn } from '#language/numbers.ts'
import { hasTag, tag } from '#language/tag.ts'
import { unitNamed } from '#language/units.ts'
import { fold, words } from '#language/words.ts'
import { BLANK } from '#shared/text/draft-text.ts'
import { datesIn, sourcedDate } from './dates.ts'

/** A name, date, sum or code in a text. */
interface Particular {
  index: number
  text: string
  blank: string
  /** It as the sources give it. Undefined if they do not. */
  sourced: string | undefined
}

/** Addresses, times, telephone numbers and references, which are right only letter for letter. */
const CODE =
  /[\w.+-]+@[\w.-]+\w|(?:https?:\/\/|www\.)\S+\w|\b\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b|\b\d\d?:\d\d\b|(?<![\d£$€.,])(?:\+|\()?\d(?:[ )-]{0,2}\d){6,}|\b[a-z]+[/-]?\d[a-z\d/-]*(?<=\w)(?: \d[a-z]{2}\b)?/gi
const RELATIVE_DAY = /\b(?:tomorrow|yesterday|(?:next|last) (?:week|month|year))\b/gi
const CAPITALISED = /(?<![\p{L}\d'’])\p{Lu}[\p{L}&'’-]+(?: \p{Lu}[\p{L}&'’-]+)*/gu
/** The words of a letter that have a capital and name nobody. */
const FURNITURE = new Set(
  words(`dear hi hello sir madam mr mrs ms miss dr team all best kind warm regards wishes yours sincerely faithfully
  thanks thank you i'm i've i'd i'll subject re ps ok`),
)
const OPENS_SENTENCE = /(?:^|[.!?:]["”)]? |\n *(?:[-*•] |\d+[.)] )?|["“(])$/
const LIST_NUMBER = /^ *\d{1,2}[.)] /gm

/**
 * A draft in which every name, date, sum and code either stands in the sources or is a blank to fill in. It does not
 * check that a value is said of the right thing.
 */
export function withBlanks(draft: string, sources: string, everydayWords: ReadonlySet<string>): string {
  return particularsIn(draft, sources, everydayWords)
    .reduceRight(
      (text, { index, text: written, sourced, blank }) =>
        text.slice(0, index) + (sourced ?? blank) + text.slice(index + written.length),
      draft,
    )
    .replace(/\[name\](?: \[name\])+/g, '[name]')
}

/** The names, dates, sums and codes of a text that a source gives too. */
export function sharedParticulars(text: string, source: string, everydayWords: ReadonlySet<string>): string[] {
  return particularsIn(text, source, everydayWords).flatMap((one) => (one.sourced ? one.text : []))
}

/** The dates, sums and codes of a text, as it writes them. */
export function valuesIn(text: string): string[] {
  return particularsIn(text, text, new Set(), [dates, codes, figures]).map((value) => value.text)
}

/** Of those, the dates, sums and periods. A house number or a postcode is no reason to write a sentence. */
export function keyValuesIn(text: string): string[] {
  return particularsIn(text, text, new Set(), [dates, codes, figures])
    .filter(({ blank, text: value }) => !['[number]', '[address]'].includes(blank) || /^\d+\.\d\d$/.test(value))
    .map((value) => value.text)
}

/** Each finder sees only what those before it left, so the "3" of a date is no sum, and "May" no name. */
function particularsIn(
  draft: string,
  sources: string,
  everydayWords: ReadonlySet<string>,
  finders: (typeof names)[] = [dates, codes, figures, names],
): Particular[] {
  const found: Particular[] = []
  let rest = hidden(draft, [...matches(draft, BLANK), ...matches(draft, LIST_NUMBER)])
  for (const find of finders) {
    const own = find(rest, sources, everydayWords)
    found.push(...own)
    rest = hidden(rest, own)
  }
  return found.sort((a, b) => a.index - b.index)
}

function matches(text: string, pattern: RegExp): Pick<Particular, 'index' | 'text'>[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ index, text: match }))
}

function hidden(text: string, spans: Pick<Particular, 'index' | 'text'>[]): string {
  return spans.reduce(
    (rest, { index, text: { length } }) => rest.slice(0, index) + '_'.repeat(length) + rest.slice(index + length),
    text,
  )
}

function dates(draft: string, sources: string): Particular[] {
  const known = datesIn(sources)
  const written = datesIn(draft).filter(({ index }, at, all) => all[at - 1]?.index !== index)
  return [
    ...written.map((date) => ({ ...date, blank: '[date]', sourced: sourcedDate(date, known) })),
    ...matches(draft, RELATIVE_DAY).map((day) => literal(day, sources, '[date]')),
  ]
}

function codes(draft: string, sources: string): Particular[] {
  const blankOf = (code: string): string =>
    /@|www|\/\//.test(code) ? '[address]' : /^\d\d?(?::\d\d|.*m)$/i.test(code) ? '[time]' : '[number]'
  return matches(draft, CODE).map((code) => literal(code, sources, blankOf(code.text)))
}

function literal(span: Pick<Particular, 'index' | 'text'>, sources: string, blank: string): Particular {
  const characters = (text: string): string => fold(text).replace(/(?<=\d)[:.]00(?= ?[ap]\.?m)/g, '')
  const spelled = characters(span.text).match(/[\p{L}\d]/gu) ?? []
  const isThere = new RegExp(String.raw`(?<![\p{L}\d])${spelled.join(String.raw`[^\p{L}\d]{0,3}`)}(?![\p{L}\d])`, 'u')
  return { ...span, blank, sourced: isThere.test(characters(sources)) ? span.text : undefined }
}

function figures(draft: string, sources: string): Particular[] {
  const undated = hidden(sources, datesIn(sources))
  const known = figuresIn(undated)
  // In "14 clear days" the unit does not follow at once.
  const hasUnit = ({ unit, end }: Figure, wanted: string): boolean =>
    unit
      ? unit === wanted
      : words(undated.slice(end, end + 30)).some((word, at) => at < 3 && unitNamed(word)?.symbol === wanted)
  const sourced = ({ value, unit, currency, text }: Figure): string | undefined => {
    const alike = known.filter((other) => Math.abs(other.value) === Math.abs(value))
    if (!currency) return alike.some((other) => !unit || hasUnit(other, unit)) ? text : undefined
    if (alike.some((other) => other.currency === currency)) return text
    // A sheet or a note often gives a sum without its sign, and the model's guess at one is no source.
    const sign = /\p{Sc}/u.exec(sources)?.[0] ?? ''
    const bare = alike.some((other) => !other.unit) ? text.replace(/^\p{Sc}/u, sign) : undefined
    return alike.find((other) => other.currency)?.text ?? bare
  }
  return figuresIn(draft)
    .filter(({ text }) => !/^one$/i.test(text))
    .map((figure) => ({ index: figure.start, text: figure.text, blank: blankFor(figure), sourced: sourced(figure) }))
}

function blankFor({ currency, unit }: Figure): string {
  return currency ? '[amount]' : unit === '%' ? '[percentage]' : unit ? `[number] ${unit}` : '[number]'
}

function names(draft: string, sources: string, everydayWords: ReadonlySet<string>): Particular[] {
  const known = new Set(words(sources).map((word) => word.replace(/'s?$/, '')))
  // German gives every noun a capital, so outside English only the tagger can tell a name.
  const capitalsTell = isEnglish(draft)
  return matches(draft, CAPITALISED).flatMap((run) => {
    const before = draft.slice(0, run.index)
    const inTitleCase = /(?:^|\n)(?:subject|re):.*$/i.test(before)
    // "Dear Building Manager" names nobody, though "Dear Mark" and "Dear Mr Stone" do.
    const greetsRole =
      /^Dear (?!(?:Mr|Mrs|Ms|Miss|Mx|Dr)\b)/.test(run.text) &&
      !tag(run.text).some((word) => hasTag(word, 'FirstName', 'LastName'))
    const hasOwnLine = draft.split('\n').some((line) => line.trim() === run.text)
    const opens = OPENS_SENTENCE.test(before) && !hasOwnLine
    const isEveryday = (text: string): boolean =>
      words(text).every((word) => everydayWords.has(word.replace(/'\w+$/, '')))
    const candidates = matches(run.text, /\S+/g).filter(
      ({ text, index }) =>
        words(text).some((word) => !FURNITURE.has(word)) &&
        !(isEveryday(text) && (inTitleCase || greetsRole || (opens && index === 0))),
    )
    // "The Landlord" is no name, though "Mark" and "Main Road" are.
    const isName = (text: string): boolean =>
      (capitalsTell && (candidates.length > 1 || !isEveryday(text))) ||
      hasTag(tag(text)[0], 'FirstName', 'LastName', 'City', 'Country')
    return candidates
      .filter(({ text }) => isName(text))
      .map(({ index, text }) => ({
        index: run.index + index,
        text,
        blank: '[name]',
        sourced: words(text).every((word) => known.has(word.replace(/'s?$/, ''))) ? text : undefined,
      }))
  })
}
