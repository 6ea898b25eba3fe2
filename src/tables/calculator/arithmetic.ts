import { convert, unitNamed } from '#language/units.ts'
import type { Choose } from './kind.ts'
import { bold, given } from './show.ts'
import { averaged, isShare, joined, measureOf, OF_SHARES, PLAIN, type Step, type Sum, SYMBOLS, sumOf } from './steps.ts'
import type { Operand, Worked } from './types.ts'

/** How arithmetic is written and read aloud. Anything else between two figures is left to the classifier. */
const SIGNS: [Step, RegExp][] = [
  ['add', /^(?:\+|plus|add|add on)$/],
  ['subtract', /^(?:[-−–]|minus|less|take away|takeaway|take off|subtract)$/],
  ['multiply', /^(?:[*×x]|times(?: by)?|multiplied by|multiply(?: by)?|lots of)$/],
  ['divide', /^(?:[/÷]|divided? (?:by|between|among)|(?:split|shared?)(?: between| by| among)?)$/],
  ['power', /^(?:\^|\*\*|(?:raised )?to the power(?: of)?)$/],
]
/** What a figure counts, as in "12 boxes x 3". */
const COUNTED = /^ [a-z]{3,}(?= (?:[*×x/÷+]|plus|minus|times) $)/
const WITH_SHARE: Partial<Record<Step, Step>> = { add: 'percent-on', subtract: 'percent-off', multiply: 'percent-of' }

const signIn = (gap: string): Step | undefined =>
  SIGNS.find(([, form]) =>
    form.test(
      gap
        .replace(/[,()]|\b(?:and )?then\b/g, '')
        .replace(COUNTED, '')
        .trim(),
    ),
  )?.[0]

/** Works out a sum of two figures or more, or the root or power of one. */
export async function reckoned(text: string, figures: Operand[], choose: Choose): Promise<Worked | undefined> {
  const operands = inOneUnit(figures)
  const gaps = operands.map(({ end }, at) => text.slice(end, operands[at + 1]?.start))
  const lead = text.slice(0, operands[0]?.start)
  if (new Set(operands.flatMap(({ currency }) => currency ?? [])).size > 1)
    return { text: 'Those amounts are in different currencies, and I have no exchange rates.' }
  const written = asWritten(lead, operands, gaps, text)
  const sum =
    written ??
    compounded(operands, text) ??
    (operands.length > 1 && !areUnrelated(operands, text)
      ? await asMeant(lead, operands, gaps, text, choose)
      : undefined)
  const worked = sum && (await evaluated(sum))
  return (
    worked && {
      ...worked,
      isPlain:
        (written !== undefined && !/\d[-/]\d/.test(text.replace(/^[^a-z]*$|^what is [^a-z]*$/, ''))) ||
        (operands.some(isShare) && /^ (?:of|off) $/.test(gaps[0] ?? '')),
    }
  )
}

async function evaluated({ code, shown, unit, currency, aside }: Sum): Promise<Worked | undefined> {
  const { evaluate } = await import('./evaluate.ts')
  const value = evaluate(code)
  // A hyphen at the start of a line could be taken for a list.
  const sum = shown.replace(/^-/, '−').replace(/^[a-z]/, (first) => first.toUpperCase())
  if (value === undefined) return undefined
  if (!Number.isFinite(value))
    return {
      text: `${sum} has no answer${/÷ \D?0\b/.test(shown) ? ': nothing can be divided by zero' : ' that I can give'}.`,
    }
  const result = { value, ...(unit && { unit }), ...(currency && { currency }) }
  const besides = aside
    ? ` ${aside.label} ${bold({ ...result, value: evaluate(aside.code) ?? 0 }).replaceAll('*', '')}.`
    : ''
  return { text: `${sum} is ${bold(result)}.${besides}`, result }
}

/** Grams and kilos are both put in the unit of the first. */
function inOneUnit(operands: Operand[]): Operand[] {
  return operands.map((operand) => {
    const own = operand.currency ? undefined : unitNamed(operand.unit ?? '')
    const first = operands
      .flatMap(({ unit, currency }) => (currency ? [] : (unitNamed(unit ?? '') ?? [])))
      .find(({ dimension }) => dimension === own?.dimension)
    const converts = own && first && own.dimension !== 'time'
    return converts
      ? { ...operand, unit: first.symbol, value: convert(operand.value, own, first) ?? operand.value }
      : operand
  })
}

/** A sum with a sign between every two figures, in which brackets and the usual order of operations hold. */
function asWritten(lead: string, operands: Operand[], gaps: string[], text: string): Sum | undefined {
  const powerIn = (gap: string): string =>
    /^\)* ?(?:squared|²)/.test(gap) ? '^2' : /^\)* ?(?:cubed|³)/.test(gap) ? '^3' : ''
  const signs = gaps.slice(0, -1).map((gap) => signIn(gap.replace(/squared|cubed|[²³]/, '')))
  const isRoot = /(?:\bsqrt|square root(?: of)?|√) ?\(?$/.test(lead)
  const isInTurn = gaps.slice(0, -1).some((gap) => /,|then|split|shared|between|among/.test(gap))
  if (
    signs.includes(undefined) ||
    isInTurn ||
    operands.some(isShare) ||
    (signs.length === 0 && !isRoot && !powerIn(gaps[0] ?? ''))
  )
    return undefined
  const brackets = (words: string, which: RegExp): string => (words.match(which) ?? []).join('')
  const pieces = (side: 0 | 1): string =>
    operands
      .map((operand, at) => {
        const { code, shown } = sumOf(operand, text)
        const [gap = '', sign] = [gaps[at], SYMBOLS[signs[at] ?? '']?.[side]]
        const opening = brackets(at === 0 ? lead : (gaps[at - 1] ?? ''), /\(/g)
        return `${opening}${side ? shown : code}${brackets(gap, /\)/g)}${powerIn(gap)}${sign ? ` ${sign} ` : ''}`
      })
      .join('')
  const measured = operands
    .map((operand) => sumOf(operand, text))
    .reduce((all, next, at) => ({ code: '', shown: '', ...measureOf(signs[at - 1] ?? 'add', all, next) }))
  return {
    ...measured,
    code: isRoot ? `sqrt(${pieces(0)})` : pieces(0),
    shown: `${isRoot ? 'The square root of ' : ''}${pieces(1)}`,
  }
}

/** An amount, a rate and a number of years. */
function compounded(operands: Operand[], text: string): Sum | undefined {
  const [rate, years] = [operands.find(isShare), operands.find(({ unit }) => unit === 'years')]
  const [amount, other] = operands.filter((operand) => operand !== rate && operand !== years)
  if (!rate || !years || !amount || other || /\bsimple\b/.test(text)) return undefined
  const [start, share] = [sumOf(amount, text), sumOf(rate, text)]
  const code = `${start.code} * (1 + ${share.code}) ^ ${years.value}`
  return {
    ...start,
    code,
    shown: `${start.shown} at ${share.shown} a year, compounded for ${given(years)},`,
    aside: { label: 'The interest is', code: `${code} - ${start.code}` },
  }
}

const mask = (operand: Partial<Operand> = {}): string =>
  isShare(operand) ? '0%' : operand.currency ? '£0' : operand.unit ? '0 UNITS' : '0'

/** A sum in words is taken step by step, and the classifier reads each step that has no sign. */
async function asMeant(
  lead: string,
  operands: Operand[],
  gaps: string[],
  text: string,
  choose: Choose,
): Promise<Sum | undefined> {
  const sums = operands.map((operand) => sumOf(operand, text))
  const whole = `${lead} ${operands.map((operand, at) => `${mask(operand)} ${gaps[at]}`).join(' ')}`
  const joints = gaps.slice(0, -1)
  if (operands.length > 2 && !operands.some(isShare) && joints.every((gap) => /^(?:[, ]|and|plus|\+)*$/.test(gap)))
    return (await choose(whole, ['add', 'average'])) === 'average'
      ? averaged(sums)
      : sums.reduce((all, next) => joined('add', all, next))
  // "175 g for 4, how much for 6"
  if (
    operands.length === 3 &&
    joints.every((gap) => /\bfor $/.test(gap)) &&
    /how (?:much|many)|what/.test(gaps[1] ?? '')
  )
    return inTurn(sums, ['divide', 'multiply'], operands, gaps)
  const steps: Step[] = []
  for (const [at, gap] of joints.entries()) {
    const pair = [at === 0 ? operands[0] : undefined, operands[at + 1]]
    const tail = gaps[at + 1]?.split(/,|\b(?:and|plus|then|split|divided|minus|less)\b/)[0]
    const words =
      operands.length === 2 ? whole : `${at === 0 ? lead : ''} ${mask(pair[0])} ${gap} ${mask(pair[1])} ${tail}`
    steps.push(await stepFor(gap, words, pair, choose))
  }
  return inTurn(sums, steps, operands, gaps)
}

/** Months and millilitres make a sum only as a rate. Otherwise they are two facts in a question about something else. */
function areUnrelated(operands: Operand[], text: string): boolean {
  const dimensions = operands.map(({ unit, currency }) =>
    currency || unit === '%' ? undefined : unitNamed(unit ?? '')?.dimension,
  )
  const isRate = /\b(?:per|each|every|at|over|times|x|divided|an? (?:hour|day|week|month|year|mile))\b|[/×]/.test(text)
  return !isRate && !dimensions.includes(undefined) && new Set(dimensions).size > 1
}

/** £45 a month over 12 months is a product, and £45 over 12 months is not. */
function isByThePeriod(words: string, pair: (Operand | undefined)[]): boolean {
  const [length] = pair.flatMap((one) => /^(hour|day|week|month|year)s$/.exec(one?.unit ?? '')?.[1] ?? [])
  const rate = `(?:(?:a|an|per|each|every) |/)${length}|${length === 'day' ? 'dai' : length}ly`
  return (
    length !== undefined &&
    (new RegExp(`0 ?(?:${rate})`).test(words) || pair.some((one) => new RegExp(rate).test(one?.context ?? '')))
  )
}

async function stepFor(gap: string, words: string, pair: (Operand | undefined)[], choose: Choose): Promise<Step> {
  const sign = signIn(gap)
  if (pair.filter((one) => one && isShare(one)).length === 1)
    return (sign && WITH_SHARE[sign]) ?? choose(words, OF_SHARES)
  if (sign) return sign
  if (
    isByThePeriod(words, pair) ||
    (gap === ' by ' && !/divid|split|shar|increas|reduc|cut|rais|\b(?:up|down)\b/.test(words))
  )
    return 'multiply'
  if (/^\D*(?:\bat|@) $/.test(gap) && !/how (?:long|many)/.test(words)) return 'multiply'
  // Months cannot be added to money, and it is the money that is shared among people.
  const [isTime, otherIsTime] = pair.map((one) => unitNamed(one?.unit ?? '')?.dimension === 'time')
  const step = await choose(words, isTime === otherIsTime ? PLAIN : ['multiply', 'divide', 'divide-into'])
  const [isCount, otherIsCount] = pair.map((one) => one && Number.isInteger(one.value) && !one.currency && !one.unit)
  const isAmount = pair.some((one) => one?.currency || (one && !one.unit && !Number.isInteger(one.value)))
  if (!step.startsWith('divide') || !isAmount || isCount === otherIsCount || /how many/.test(words)) return step
  return isCount ? 'divide-into' : 'divide'
}

/** From left to right, except that in "3 at £2 and 4 at £5" each price goes with its count. */
function inTurn([first, ...rest]: Sum[], steps: Step[], operands: Operand[], gaps: string[]): Sum | undefined {
  // In "8 adults and 3 children at £5" both are counts.
  const isOfCounts =
    !operands[0]?.currency &&
    /^ [a-z]+ and $/.test(gaps[0] ?? '') &&
    /^ [a-z]+ /.test(gaps[1] ?? '') &&
    operands.some(({ currency }) => currency)
  const isPriced = (at: number): boolean =>
    !(at === 0 && isOfCounts) &&
    /^(?:add|subtract)$/.test(steps[at] ?? '') &&
    steps[at + 1] === 'multiply' &&
    !/,|then/.test(gaps[at + 1] ?? '')
  const next = (all: Sum, sum: Sum, at: number): Sum => {
    const [step = 'add', price] = [steps[at], rest[at + 1]]
    if (isPriced(at - 1)) return all
    if (isPriced(at) && price) return joined(step, all, joined('multiply', sum, price))
    return at === 0 && step.startsWith('percent') && isShare(operands[0] ?? {})
      ? joined(step, sum, all)
      : joined(step, all, sum)
  }
  return first && rest.reduce(next, first)
}
