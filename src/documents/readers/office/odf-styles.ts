import type { Element, ParentNode } from 'domhandler'
import type { Look } from '../marks/runs.ts'
import { all, attribute, child } from './xml.ts'

/** What a named style sets, with all that it inherits. `family` is "text", "paragraph" or "table-cell". */
export type Looks = (family: string, name: string | undefined) => Look & { isHidden?: boolean }

/** In percent of the font's size. */
const LEAST_SHIFT = 10

export function looksIn(parts: ParentNode[]): Looks {
  const named = (name: string): Element[] => parts.flatMap((part) => all(part, name))
  const fonts = new Map(named('font-face').map((font) => [attribute(font, 'name'), attribute(font, 'font-family')]))
  // The content's own styles come first among the parts, and overrule those of the same name.
  const styles = new Map<string, Element>(
    named('style')
      .map((style) => [`${attribute(style, 'family')} ${attribute(style, 'name')}`, style] as const)
      .reverse(),
  )
  const known = new Map<string, Look>()

  return function lookOf(family, name): Look {
    const key = `${family} ${name}`
    const style = styles.get(key)
    if (!style || known.has(key)) return known.get(key) ?? {}
    known.set(key, {})
    const look = {
      ...lookOf(family, attribute(style, 'parent-style-name')),
      ...ownLook(child(style, 'text-properties'), fonts),
      ...(attribute(child(style, 'text-properties'), 'display') === 'none' && { isHidden: true }),
    }
    known.set(key, look)
    return look
  }
}

function ownLook(settings: Element | undefined, fonts: Map<string | undefined, string | undefined>): Look {
  const line = attribute(settings, 'text-line-through-style') ?? attribute(settings, 'text-line-through-type')
  const position = attribute(settings, 'text-position')
  const name = attribute(settings, 'font-name')
  const font = (name && (fonts.get(name) ?? name)) ?? attribute(settings, 'font-family')
  const rise = Number.parseFloat(position?.replace('super', '33').replace('sub', '-33') ?? '')
  const shift = rise > 0 ? 'raised' : 'lowered'
  return {
    ...(line && { struck: line !== 'none' }),
    ...(position && { shift: Math.abs(rise) >= LEAST_SHIFT ? shift : undefined }),
    ...(font && { font: font.replace(/["']/g, '') }),
  }
}
