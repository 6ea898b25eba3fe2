import type { Element } from 'domhandler'
import { attribute, child, children, nameOf, textOf } from '../office/xml.ts'
import { bracketed, fraction, lowered, raised } from './scripts.ts'
import { strike } from './struck.ts'
import { inSymbolFont } from './symbols.ts'

/** Writes one construct on a line. `before` is the text that leads up to it. */
type Rule = (element: Element, before: string) => string

const FRACTION = /^(?:f|mfrac)$/

const scripted = (base: string, below: string, above: string): string => base + lowered(below) + raised(above)
const root = (base: string, degree = ''): string => `${degree === '2' ? '' : raised(degree)}√${bracketed(base)}`
const matrix = (rows: string[][]): string => rows.map((row) => row.join(', ')).join('; ')
/** PowerPoint writes a variable as one of Unicode's italic letters, which nobody types. */
const withPlainLetters = (text: string): string =>
  text.replace(/[\u{1d400}-\u{1d7ff}ℎ]/gu, (letter) => letter.normalize('NFKC'))

function sequence(elements: Element[], rules: Record<string, Rule>, before = ''): string {
  let text = ''
  let previous = ''
  for (const element of elements) {
    const [name, last] = [nameOf(element), text.slice(-1) || before]
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined
    const next = rule ? rule(element, last) : sequence(children(element), rules, last)
    // What follows a fraction would otherwise join its denominator.
    text += FRACTION.test(previous) && /^[\p{L}\d]/u.test(next) ? ` ${next}` : next
    previous = name
  }
  return text
}

const office = (element: Element | undefined): string => sequence(children(element), OFFICE).trim()
const part = (element: Element, name: string): string => office(child(element, name))
const setting = (element: Element, name: string): string | undefined =>
  attribute(child(element, `${nameOf(element)}Pr`, name), 'val')
const withScripts: Rule = (element) => scripted(part(element, 'e'), part(element, 'sub'), part(element, 'sup'))

const OFFICE: Record<string, Rule> = {
  t: (element) => withPlainLetters(textOf(element)),
  del: () => '',
  f: (element, before) =>
    setting(element, 'type') === 'noBar'
      ? `${part(element, 'num')}, ${part(element, 'den')}`
      : fraction(part(element, 'num'), part(element, 'den'), before),
  sSup: withScripts,
  sSub: withScripts,
  sSubSup: withScripts,
  sPre: (element) => scripted('', part(element, 'sub'), part(element, 'sup')) + part(element, 'e'),
  rad: (element) => root(part(element, 'e'), part(element, 'deg')),
  d: (element) =>
    (setting(element, 'begChr') ?? '(') +
    children(element, 'e')
      .map(office)
      .join(setting(element, 'sepChr') ?? '|') +
    (setting(element, 'endChr') ?? ')'),
  nary: (element) =>
    `${scripted(setting(element, 'chr') ?? '∫', part(element, 'sub'), part(element, 'sup'))} ${part(element, 'e')}`,
  func: (element) => `${part(element, 'fName')} ${part(element, 'e')}`,
  limLow: (element) => scripted(part(element, 'e'), part(element, 'lim'), ''),
  limUpp: (element) => scripted(part(element, 'e'), '', part(element, 'lim')),
  acc: (element) => part(element, 'e') + (setting(element, 'chr') ?? '\u0302'),
  bar: (element) => `${part(element, 'e')}\u0305`,
  m: (element) => matrix(children(element, 'mr').map((row) => children(row, 'e').map(office))),
  eqArr: (element) => matrix(children(element, 'e').map((line) => [office(line)])),
}

const parts = (element: Element): string[] => children(element).map((inner) => sequence([inner], MATH_ML).trim())
const ofParts =
  (write: (...parts: string[]) => string): Rule =>
  (element) =>
    write(...parts(element))
const token = (element: Element): string => withPlainLetters(textOf(element).trim())
const below = ofParts((base = '', under = '') => scripted(base, under, ''))
const above = ofParts((base = '', over = '') => scripted(base, '', over))
const both = ofParts((base = '', under = '', over = '') => `${scripted(base, under, over)} `)

const MATH_ML: Record<string, Rule> = {
  // LibreOffice leaves this placeholder where a part is empty.
  mi: (element) => token(element).replace('❑', ''),
  mn: token,
  // The invisible signs for "applied to" and "times" are all that parts "sin" from "x".
  mo: (element) =>
    token(element)
      .replace('\u2061', ' ')
      .replace(/[\u2062-\u2064]/, ''),
  ms: token,
  mtext: textOf,
  mspace: () => ' ',
  mphantom: () => '',
  semantics: (element, before) => sequence(children(element).slice(0, 1), MATH_ML, before),
  mfrac: (element, before) => {
    const [over = '', under = ''] = parts(element)
    return /^0[a-z]*$/.test(element.attribs.linethickness ?? '') ? `${over}, ${under}` : fraction(over, under, before)
  },
  msub: below,
  munder: below,
  msup: above,
  mover: above,
  msubsup: both,
  munderover: both,
  mmultiscripts(element): string {
    const [base = '', ...scripts] = parts(element)
    const divide = children(element).findIndex((inner) => nameOf(inner) === 'mprescripts')
    const [after, ahead] = divide < 0 ? [scripts, []] : [scripts.slice(0, divide - 1), scripts.slice(divide)]
    return scripted('', ahead[0] ?? '', ahead[1] ?? '') + scripted(base, after[0] ?? '', after[1] ?? '')
  },
  menclose: (element) => (element.attribs.notation?.includes('strike') ? strike : String)(parts(element).join('')),
  msqrt: (element) => root(parts(element).join('')),
  mroot: ofParts((base = '', degree) => root(base, degree)),
  mfenced: (element) => `${element.attribs.open ?? '('}${parts(element).join(', ')}${element.attribs.close ?? ')'}`,
  mtable: (element) => matrix(children(element).map(parts)),
}

/** An equation of Word or PowerPoint on one line, such as "x=(−b±√(b²−4ac))/(2a)". */
export function officeEquation(equation: Element, before = ''): string {
  return sequence(children(equation), OFFICE, before)
}

/** The same for MathML, as web pages and OpenDocument have it. */
export function mathEquation(math: Element, before = ''): string {
  return (children(math).length > 0 ? sequence(children(math), MATH_ML, before) : textOf(math)).trimEnd()
}

/** Word's older fields for a fraction and a symbol, `EQ \f(1,2)` and `SYMBOL 109 \f "Symbol"`, which keep no result. */
export function fieldText(code: string, before = ''): string {
  const [, over, under] = /^\s*EQ\s+\\f\s*\(([^,;()]+)[,;]([^()]+)\)\s*$/i.exec(code) ?? []
  if (over && under) return fraction(over.trim(), under.trim(), before)
  const [, number, font] = /^\s*SYMBOL\s+(\w+)(?:.*\\f\s*"([^"]*)")?/i.exec(code) ?? []
  return number ? inSymbolFont(String.fromCharCode(Number(number)), font) : ''
}
