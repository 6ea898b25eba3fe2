import { Element, Text } from 'domhandler'
import { fieldText, officeEquation } from '../marks/equations.ts'
import { tickBox } from '../marks/symbols.ts'
import type { Group, Token } from './tokens.ts'

/** The groups of this name, at any depth but not inside one another. */
export function groupsIn({ tokens }: Group, name: string): Group[] {
  return tokens.flatMap((token) => (token.type !== 'group' ? [] : token.name === name ? token : groupsIn(token, name)))
}

export function plainText(token: Token | undefined): string {
  if (token?.type !== 'group') return token?.type === 'text' ? token.text : ''
  return token.tokens.map((inner) => (inner.type === 'group' && inner.isOptional ? '' : plainText(inner))).join('')
}

function numberOf({ tokens }: Group, name: string): number | undefined {
  return tokens
    .map((token) =>
      token.type === 'group'
        ? numberOf(token, name)
        : token.type === 'word' && token.name === name
          ? (token.value ?? 1)
          : undefined,
    )
    .find((value) => value !== undefined)
}

/** Word's value for "as it was at first". */
const UNCHANGED = 25

/** What a field shows if it keeps no result: a tick box, the choice in a list, a symbol or a fraction. */
export function fieldValue(field: Group, before?: string): string {
  const [form] = groupsIn(field, 'formfield')
  if (!form) return fieldText(plainText(groupsIn(field, 'fldinst')[0]), before)
  const result = numberOf(form, 'ffres') ?? UNCHANGED
  const state = result === UNCHANGED ? (numberOf(form, 'ffdefres') ?? 0) : result
  return numberOf(form, 'fftype') === 1 ? tickBox(state === 1) : plainText(groupsIn(form, 'ffl')[state])
}

/** RTF spells Word's equations with the same names, each behind an "m". */
export function equationOf(math: Group, before?: string): string {
  return officeEquation(
    new Element(
      'oMath',
      {},
      groupsIn(math, 'moMath').flatMap((part) => elementsOf(part, false)),
    ),
    before,
  )
}

function elementsOf(token: Token, isSetting: boolean): Element[] {
  if (token.type !== 'group')
    return token.type === 'text' && !isSetting ? [new Element('t', {}, [new Text(token.text)])] : []
  const name = token.name?.startsWith('m') ? token.name.slice(1) : undefined
  const inner = token.tokens.flatMap((part) => elementsOf(part, isSetting || Boolean(name?.endsWith('Pr'))))
  return name ? [new Element(name, isSetting ? { val: plainText(token) } : {}, inner)] : inner
}

export function wordArtOf(shape: Group): string {
  const setting = groupsIn(shape, 'sp').find((other) => plainText(groupsIn(other, 'sn')[0]).trim() === 'gtextUNICODE')
  return plainText(setting && groupsIn(setting, 'sv')[0])
}
