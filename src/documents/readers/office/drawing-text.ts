import type { Element, ParentNode } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Block } from '#shared/document-content.ts'
import { groupBy } from '#shared/group-by.ts'
import { officeEquation } from '../marks/equations.ts'
import { type Run, writeRuns } from '../marks/runs.ts'
import { asTick, inSymbolFont } from '../marks/symbols.ts'
import { all, attribute, child, children, nameOf, textOf } from './xml.ts'

/** In thousandths of a percent of the font's size. */
const LEAST_SHIFT = 10_000

/** A paragraph of DrawingML, the text of slides, of SmartArt and of a sheet's shapes. */
export function lineOf(paragraph: Element): string {
  const runs: Run[] = []
  for (const element of children(paragraph)) {
    if (nameOf(element) === 'm') runs.push({ text: officeEquation(element, runs.at(-1)?.text) })
    else runs.push(nameOf(element) === 'br' ? { text: '\n' } : runOf(element))
  }
  const text = writeRuns(runs)
  return text.trim() && tickOf(child(paragraph, 'pPr')) + text
}

function runOf(run: Element): Run {
  const settings = child(run, 'rPr')
  const { strike = 'noStrike', baseline = '0' } = settings?.attribs ?? {}
  const rise = Number.parseFloat(baseline) * (baseline.endsWith('%') ? 1000 : 1)
  const symbolFont = attribute(child(settings, 'sym'), 'typeface')
  return {
    // The font for symbols is often left on ordinary words, and sets only the private characters.
    text: textOf(child(run, 't')).replace(/\p{Co}+/gu, (symbols) => inSymbolFont(symbols, symbolFont)),
    struck: strike !== 'noStrike',
    shift: Math.abs(rise) >= LEAST_SHIFT ? (rise > 0 ? 'raised' : 'lowered') : undefined,
    font: attribute(child(settings, 'latin'), 'typeface'),
  }
}

/** A checklist on a slide has its ticks as bullets. */
function tickOf(settings: Element | undefined): string {
  const bullet = attribute(child(settings, 'buChar'), 'char') ?? ''
  return asTick(inSymbolFont(bullet, attribute(child(settings, 'buFont'), 'typeface')))
}

export function drawingText(parent: ParentNode | undefined): string {
  return all(parent, 'p').map(lineOf).join('\n').trim()
}

/** Takes out the second copy of a shape, which is kept for old readers. */
export function withoutFallbacks(part: ParentNode): ParentNode {
  for (const copy of all(part, 'Fallback')) DomUtils.removeElement(copy)
  return part
}

/** SmartArt as a list. Its file holds the points in the order of their making, and the links give the order shown. */
export function diagramLines(data: ParentNode | undefined): Block[] {
  const unread = new Map(all(data, 'pt').map((point) => [point.attribs.modelId, point]))
  const links = all(data, 'cxn')
    .map(({ attribs }) => attribs)
    .filter(({ type = 'parOf' }) => type === 'parOf')
    .sort((a, b) => Number(a.srcOrd) - Number(b.srcOrd))
  const byParent = groupBy(links, ({ srcId }) => srcId)
  function linesFrom(id: string | undefined, level: number): Block[] {
    const point = unread.get(id)
    if (!point || !unread.delete(id)) return []
    const text = drawingText(point)
    const inner = (byParent.get(id) ?? []).flatMap(({ destId }) => linesFrom(destId, text ? level + 1 : level))
    return [{ kind: 'list-item', level, text }, ...inner]
  }
  const inner = new Set(links.map(({ destId }) => destId))
  return [...unread.keys()]
    .sort((a, b) => Number(inner.has(a)) - Number(inner.has(b)))
    .flatMap((id) => linesFrom(id, 1))
}
