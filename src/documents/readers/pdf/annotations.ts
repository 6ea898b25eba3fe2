import { type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { z } from 'zod'
import { commentText } from '../marks/notes.ts'
import { type Box, boxAround, middleOf, type Point } from './boxes.ts'
import type { Tick } from './drawn-ticks.ts'

/** What was put onto a page after it was made, and is no part of its text. */
export interface Annotations {
  /** Filled fields, as in "Name: Ada", typed text and comments. */
  lines: string[]
  ticks: Tick[]
  /** The lines with which a reviewer struck words out. */
  strikes: Box[]
}

const text = z.object({ str: z.string() }).nullish()
const annotationSchema = z.object({
  subtype: z.string(),
  rect: z.array(z.number()),
  quadPoints: z.instanceof(Float32Array).nullish(),
  lineCoordinates: z.array(z.number()).nullish(),
  contentsObj: text,
  titleObj: text,
  overlaidText: z.string().nullish(),
  fieldName: z.string().default(''),
  alternativeText: z.string().nullish(),
  fieldValue: z.union([z.string(), z.array(z.string())]).nullish(),
  options: z.array(z.object({ exportValue: z.string().nullish(), displayValue: z.string().nullish() })).optional(),
  checkBox: z.boolean().optional(),
  exportValue: z.string().nullish(),
  radioButton: z.boolean().optional(),
  buttonValue: z.string().nullish(),
  password: z.boolean().optional(),
})
type Annotation = z.infer<typeof annotationSchema>

/** In points: how much a line that is drawn by hand may slope. */
const LEVEL = 4
/** A popup repeats the comment that it shows. */
const NO_COMMENT = /^(?:Link|Popup|Widget|Watermark|PrinterMark|TrapNet)$/

export async function annotationsOf(page: PDFPageProxy): Promise<Annotations> {
  const found: unknown[] = await page.getAnnotations()
  const annotations = found.flatMap((annotation) => annotationSchema.safeParse(annotation).data ?? [])
  const { transform } = page.getViewport({ scale: 1 })
  const boxOf = (corners: number[]): Box =>
    boxAround(
      corners.flatMap((x, at) =>
        at % 2 ? [] : [Util.transform(transform, [1, 0, 0, 1, x, corners[at + 1] ?? 0]).slice(4) as Point],
      ),
    )
  return {
    lines: [...new Set(annotations.map(lineOf))].filter(Boolean),
    ticks: annotations
      .filter(({ checkBox, radioButton }) => checkBox || radioButton)
      .map((button) => ({ ...boxOf(button.rect), isTicked: isTicked(button) })),
    strikes: annotations
      .flatMap(stretchesOf)
      .map(boxOf)
      .map((box) => ({ ...box, top: middleOf(box)[1], bottom: middleOf(box)[1] })),
  }
}

/** The corners of each stretch of text that it may strike. Without a tool for striking, people draw a level line. */
function stretchesOf({ subtype, quadPoints, lineCoordinates: ends, rect }: Annotation): number[][] {
  if (ends) return Math.abs((ends[1] ?? 0) - (ends[3] ?? 0)) < LEVEL ? [ends] : []
  if (subtype !== 'StrikeOut') return []
  if (!quadPoints) return [rect]
  return Array.from({ length: quadPoints.length / 8 }, (_, line) => [...quadPoints.slice(line * 8, line * 8 + 8)])
}

/** Boxes that share a name are one choice, and its value names the box that is ticked. */
function isTicked({ fieldValue, exportValue, buttonValue }: Annotation): boolean {
  return Boolean(fieldValue) && fieldValue !== 'Off' && fieldValue === (buttonValue || exportValue || fieldValue)
}

function lineOf(annotation: Annotation): string {
  const { subtype, contentsObj, titleObj, overlaidText } = annotation
  const text = contentsObj?.str ?? ''
  if (subtype === 'Widget') return annotation.password ? '' : fieldLine(annotation)
  // Text typed onto the page is how a form without fields is filled in.
  if (subtype === 'FreeText') return text
  return NO_COMMENT.test(subtype) ? '' : commentText({ text, author: titleObj?.str, about: overlaidText ?? '' })
}

function fieldLine({ fieldName, alternativeText, fieldValue, options, checkBox }: Annotation): string {
  const value = [fieldValue ?? []]
    .flat()
    .map((chosen) => options?.find(({ exportValue }) => exportValue === chosen)?.displayValue ?? chosen)
    .join(', ')
  const label = (alternativeText || fieldName.replace(/^.*\.|\[\d+\]/g, '')).replace(/[\s:]+$/, '')
  if (checkBox) return `${label}: ${value && value !== 'Off' ? 'ticked' : 'not ticked'}`
  return value.trim() && value !== 'Off' ? `${label}: ${value}` : ''
}
