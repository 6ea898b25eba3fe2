import type { Element, ParentNode } from 'domhandler'
import { asTick, inSymbolFont } from '../marks/symbols.ts'
import { countItem, formatNumber } from '../number-styles.ts'
import { all, attribute, child, children } from './xml.ts'

const setting = (parent: Element | undefined, name: string): string | undefined => attribute(child(parent, name), 'val')

/** Counts as Word does, and gives each numbered paragraph's label, such as "4.2" or "(b)". A plain bullet's is empty. */
export function createNumbering(definitions: ParentNode): (listId: string, level: number) => string {
  const abstracts = new Map(
    all(definitions, 'abstractNum').map((element) => [attribute(element, 'abstractNumId'), element]),
  )
  const lists = new Map(all(definitions, 'num').map((element) => [attribute(element, 'numId'), element]))
  // Lists that share a definition go on counting from each other, unless one says to start again.
  const counters = new Map<string | undefined, number[]>()
  const restarted = new Set<string>()

  return (listId, level) => {
    const list = lists.get(listId)
    const abstractId = setting(list, 'abstractNumId')
    const at = (parent: Element | undefined, name: string, depth: number): Element | undefined =>
      children(parent, name).find((element) => attribute(element, 'ilvl') === String(depth))
    const rule = (depth: number): Element | undefined =>
      child(at(list, 'lvlOverride', depth), 'lvl') ?? at(abstracts.get(abstractId), 'lvl', depth)
    const startOf = (depth: number): number => Number(setting(rule(depth), 'start') ?? 1)
    const restart = restarted.has(`${listId} ${level}`)
      ? undefined
      : setting(at(list, 'lvlOverride', level), 'startOverride')
    restarted.add(`${listId} ${level}`)
    const counts = countItem(counters.get(abstractId) ?? [], level, startOf(level), restart)
    counters.set(abstractId, counts)
    if (/^(?:bullet|none)$/.test(setting(rule(level), 'numFmt') ?? '')) {
      const font = attribute(child(rule(level), 'rPr', 'rFonts'), 'ascii')
      return asTick(inSymbolFont(setting(rule(level), 'lvlText') ?? '', font))
    }
    return (setting(rule(level), 'lvlText') ?? '').replace(/%(\d)/g, (_, digit: string) => {
      const depth = Number(digit) - 1
      return formatNumber(
        counts[depth] ?? startOf(depth),
        child(rule(level), 'isLgl') ? undefined : setting(rule(depth), 'numFmt'),
      )
    })
  }
}
