import { type Element, isTag } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Look } from '../marks/runs.ts'
import { isBlock } from './elements.ts'

const LOOKS: Record<string, Look> = {
  s: { struck: true },
  del: { struck: true },
  strike: { struck: true },
  sup: { shift: 'raised' },
  sub: { shift: 'lowered' },
}
const SMALL = /^(?:smaller|x+-small|[4-8]\d(?:\.\d+)?%|0?\.[4-8]\d*em|[5-9](?:\.\d+)?px|[4-7](?:\.\d+)?pt)/

/** What an element's style sets. The last word on a property counts. */
function settingsOf({ attribs: { style } }: Element): Map<string, string> | undefined {
  const declarations = style?.toLowerCase().split(';')
  return declarations && new Map(declarations.map(parted))
}

function parted(declaration: string): [property: string, value: string] {
  const [property = '', value = ''] = declaration.split(':', 2)
  return [property.trim().replace('text-decoration-line', 'text-decoration'), value.trim()]
}

/** How an element's text looks, by its name, its own style and what is around it. */
export function lookOf(element: Element, around: Look): Look {
  const { name, attribs } = element
  const settings = settingsOf(element)
  const shift = settings && !isBlock(element) && shiftOf(settings)
  const families = settings?.get('font-family') ?? settings?.get('font')?.replace(/^.*\d(?:p[tx]|r?em|%)\S* /, '')
  const font = (families ?? attribs.face)?.split(',')[0]
  return {
    ...around,
    ...(Object.hasOwn(LOOKS, name) && LOOKS[name]),
    ...(settings?.get('text-decoration')?.includes('line-through') && { struck: true }),
    ...(shift && { shift }),
    ...(font && { font: font.replace(/["']/g, '').trim() }),
  }
}

/** Small text that is moved off its line is a script too. Anything larger is being laid out. */
function shiftOf(settings: Map<string, string>): Look['shift'] {
  const align = settings.get('font-variant-position') ?? settings.get('vertical-align') ?? ''
  if (/^su(?:per|b)\b/.test(align)) return align.startsWith('sub') ? 'lowered' : 'raised'
  if (!SMALL.test(settings.get('font-size') ?? '') || settings.has('display')) return undefined
  const top = settings.get('position') === 'relative' ? settings.get('top') : undefined
  const rise = /^(?:text-)?top\b/.test(align) ? 1 : Number.parseFloat(align) || -Number.parseFloat(top ?? '')
  if (!rise) return undefined
  return rise > 0 ? 'raised' : 'lowered'
}

/** Kept, since every cell of a table asks for its row's. */
const looks = new WeakMap<Element, Look>()

/** What an element's ancestors give it, as when a row or a whole table is struck out. */
export function lookAround({ parent }: Element): Look {
  if (!parent || !isTag(parent)) return {}
  const look = looks.get(parent) ?? lookOf(parent, lookAround(parent))
  looks.set(parent, look)
  return look
}

/** It is set apart from the words beside it with no space typed, as the items of a flex row are. */
export function standsApart(element: Element): boolean {
  const { name, parent } = element
  const settings = settingsOf(element)
  const layout = parent && isTag(parent) ? settingsOf(parent)?.get('display') : undefined
  if (name === 'textarea' || /flex|grid/.test(layout ?? '')) return true
  if (/^(?:block|flex|grid|table|list-item)/.test(settings?.get('display') ?? '')) return true
  // One floating letter is a drop cap.
  return /^(?:left|right)/.test(settings?.get('float') ?? '') && DomUtils.textContent(element).trim().length > 1
}
