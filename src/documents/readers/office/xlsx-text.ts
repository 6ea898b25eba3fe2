import type { Element } from 'domhandler'
import type { Look, Run } from '../marks/runs.ts'
import { isOn, SHIFTS } from './docx-text.ts'
import { attribute, child, children, textOf } from './xml.ts'

/** Of a cell's font, or of a run's own settings. */
export function lookOf(font: Element): Look {
  return {
    struck: isOn(child(font, 'strike')),
    shift: SHIFTS[attribute(child(font, 'vertAlign'), 'val') ?? ''],
    font: attribute(child(font, 'name') ?? child(font, 'rFont'), 'val'),
  }
}

/** Without the reading aids that Japanese cells carry. A run with no settings takes the cell's. */
export function richRuns(element: Element | undefined): Run[] {
  return [element, ...children(element, 'r')].map((run) => {
    const settings = child(run, 'rPr')
    const text = textOf(child(run, 't')).replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    )
    return { text, ...(settings && lookOf(settings)) }
  })
}
