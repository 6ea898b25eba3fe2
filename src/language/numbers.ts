import { currencyNamed, signOf } from './currencies.ts'
import { unitNamed } from './units.ts'

/** A number with what it measures. "5 pounds" has both a unit and a currency, since it may be either. */
export interface Quantity {
  value: number
  /** A symbol from units.ts, such as "kg" or "%". */
  unit?: string
  /** An ISO code. */
  currency?: string
}

/** A quantity in a text, from `start` up to `end`. */
export interface Figure extends Quantity {
  text: string
  start: number
  end: number
}

export type DecimalMark = '.' | ','

const FORMS: Record<DecimalMark, RegExp> = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d*)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:\.\d{2,3})*\.\d{3})(?:,\d*)?$/,
}

/** Digits with thousands marks. Undefined if they cannot be a number under this decimal mark. */
export function readDigits(digits: string, mark: DecimalMark): number | undefined {
  const bare = digits.replace(/[\s'’](?=\d{3}(?!\d))/g, '')
  if (!/\d/.test(bare) || !FORMS[mark].test(bare)) return undefined
  return Number(mark === '.' ? bare.replaceAll(',', '') : bare.replaceAll('.', '').replace(',', '.'))
}

const SCALES = new Map(
  Object.entries({ k: 1e3, thousand: 1e3, grand: 1e3, lakh: 1e5, mn: 1e6, million: 1e6, bn: 1e9, billion: 1e9 }),
)

/** What "k" or "million" multiplies by. A small "m" is metres, except after an amount of money. */
export function scaleNamed(name: string, isMoney: boolean): number | undefined {
  if (name === 'M' || (isMoney && name === 'm')) return 1e6
  return isMoney && /^b$/i.test(name) ? 1e9 : SCALES.get(name.toLowerCase())
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/)
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const LARGE: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 }
const PARTS: Record<string, number> = { half: 1 / 2, third: 1 / 3, quarter: 1 / 4, fifth: 1 / 5, tenth: 1 / 10 }

const DIGIT = `(?:${SMALL.slice(0, 10).join('|')})\\b`
const UNDER_100 = `(?:(?:${TENS.join('|')})(?:[- ]${DIGIT})?|${SMALL.join('|')})\\b`
const TIMES = `(?:${Object.keys(LARGE).join('|')})\\b`
const SPELLED = `(?:${UNDER_100}|a(?= ${TIMES}))(?: ${TIMES}(?:(?: and)? ${UNDER_100})?)*(?: point(?: ${DIGIT})+)?`
const FIGURE = new RegExp(
  String.raw`(?<![\p{L}\d])(?<minus>(?<![^\s(])[-−])?(?<sign>(?:[A-Z]{0,2}\$|\p{Sc}|[A-Z]{3}(?= ?\d)) ?)?` +
    String.raw`(?:(?<digits>\d+(?:[.,]\d+)*|(?<![.\d])\.\d+|(?=[¼-¾⅐-⅞]))(?<vulgar> ?[¼-¾⅐-⅞])?(?<power>(?: ?[×x] ?10|(?<=(?<![\d.,\p{Sc}])10))⁻?[⁰¹²³⁴-⁹]+)?|(?<spelled>${SPELLED}))` +
    String.raw`(?: and (?<parts>a|one|two|three) (?<part>${Object.keys(PARTS).join('|')})s?\b)?`,
  'giu',
)
const NEXT_WORD = /^[ -]?(%|\p{Sc}|°? ?[\p{L}][\p{L}²³/]*[23]?)(?![\p{L}\d])/u

/** The numbers in a text, in digits or in English words, each with its unit or currency. A date gives its parts. */
export function figuresIn(text: string): Figure[] {
  const figures: Figure[] = []
  for (const { 0: matched, index, groups = {} } of text.matchAll(FIGURE)) {
    const { minus, sign = '' } = groups
    const [size, currency] = [sizeOf(groups), currencyNamed(sign.trim())]
    const isCode = /^[a-z]{3}$/i.test(sign) && !currency
    if (index < (figures.at(-1)?.end ?? 0) || size === undefined || isCode) continue
    const found = { value: minus ? -size : size, ...(currency && { currency }) }
    const after = index + matched.length
    const { length, ...quantity } = withMeasure(found, text.slice(after, after + 40))
    const [start, end] = [index + (currency ? 0 : sign.length), after + length]
    figures.push({ ...quantity, text: text.slice(start, end), start, end })
  }
  return figures
}

function sizeOf({
  digits,
  vulgar,
  power,
  spelled,
  parts = '',
  part = '',
}: Record<string, string | undefined>): number | undefined {
  if (!(digits || vulgar || spelled)) return undefined
  const whole = spelled ? readSpelled(spelled) : digits ? (readDigits(digits, '.') ?? readDigits(digits, ',')) : 0
  const [over = 0, under = 1] = vulgar?.trim().normalize('NFKD').split('⁄').map(Number) ?? []
  const fraction = over / under + (PARTS[part.toLowerCase()] ?? 0) * Math.max(1, SMALL.indexOf(parts.toLowerCase()))
  if (whole === undefined) return undefined
  return power ? withPower(whole, power) : whole + fraction
}

/** `power` is "⁶" after a 10, or " × 10⁶" after any figure. */
function withPower(figure: number, power: string): number {
  const exponent = Number(power.replace(/^.*10/, '').normalize('NFKC').replace('−', '-'))
  return (power.includes('10') ? figure : 1) * 10 ** exponent
}

function readSpelled(spelled: string): number {
  const [whole = '', decimals = ''] = spelled.toLowerCase().split(' point ')
  let [total, group] = [0, 0]
  for (const word of whole.split(/[- ]/)) {
    const times = LARGE[word] ?? 0
    if (times >= 1e3) [total, group] = [total + (group || 1) * times, 0]
    else if (times) group = (group || 1) * times
    else group += TENS.includes(word) ? 10 * (TENS.indexOf(word) + 2) : Math.max(0, SMALL.indexOf(word))
  }
  const places = decimals.split(' ').flatMap((word) => (word ? SMALL.indexOf(word) : []))
  return Number(`${total + group}.${places.join('')}`)
}

/** Takes the scale, and then the unit or currency, that follow a number. `length` is how much of `after` they are. */
function withMeasure(found: Quantity, after: string): Quantity & { length: number } {
  // The "k" of "$5k/year" is a scale, though a unit's name may have a slash in it.
  const [scaleText = '', scaleName = ''] = NEXT_WORD.exec(found.currency ? after.replace('/', ' ') : after) ?? []
  const scale = scaleNamed(scaleName, found.currency !== undefined)
  const value = Number((found.value * (scale ?? 1)).toPrecision(15))
  const start = scale ? scaleText.length : 0
  if (scaleText === 'p' || /^pence$/i.test(scaleName))
    return { value: value / 100, currency: 'GBP', length: scaleText.length }
  // Too many currencies have cents to say whose they are.
  if (!found.currency && /^cents?$/i.test(scaleName)) return { value: value / 100, length: scaleText.length }
  const measure = found.currency ? undefined : measureAt(after.slice(start), value)
  return { ...found, value, ...measure, length: start + (measure?.length ?? 0) }
}

/** The longest name of a unit or currency that opens a text. */
function measureAt(text: string, value: number): (Omit<Quantity, 'value'> & { length: number }) | undefined {
  let [length, name] = [0, '']
  let longest: ReturnType<typeof measureAt>
  for (let count = 0; count < 3; count++) {
    const [spaced, word = ''] = NEXT_WORD.exec(text.slice(length)) ?? []
    if (!spaced) break
    length += spaced.length
    name = `${name} ${word.replace('° ', '°')}`.trim()
    // "5 in May" has no inches, and "the 1st" no stones.
    const isWord = spaced === ' in' || (spaced === 'st' && value % 10 === 1 && value !== 11)
    const [unit, currency] = [isWord ? undefined : unitNamed(name)?.symbol, currencyNamed(name)]
    if (unit || currency) longest = { ...(unit && { unit }), ...(currency && { currency }), length }
  }
  return longest
}

const plainly = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 2 })
const inPence = new Intl.NumberFormat('en-GB', { minimumFractionDigits: 2, maximumFractionDigits: 2 })
const finely = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 })

/** "£1,464.50", "4 kg" or "17.92%". `isMoney` gives pence to an amount whose currency is not known. */
export function describeQuantity({ value, unit, currency }: Quantity, isMoney = currency !== undefined): string {
  const size = Number(Math.abs(value).toPrecision(14))
  const format =
    isMoney && !Number.isInteger(Number(size.toFixed(2))) ? inPence : size < 1 && !isMoney ? finely : plainly
  const digits = format.format(size)
  const minus = value < 0 && /[1-9]/.test(digits) ? '-' : ''
  if (currency) return `${minus}${signOf(currency)}${digits}`
  return `${minus}${digits}${!unit ? '' : /^[%°]/.test(unit) ? unit : ` ${unit}`}`
}
