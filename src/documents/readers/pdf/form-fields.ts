import type { PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { z } from 'zod'

const fieldSchema = z.object({
  fieldName: z.string(),
  alternativeText: z.string().nullish(),
  fieldValue: z.union([z.string(), z.array(z.string())]).nullish(),
  checkBox: z.boolean().optional(),
  password: z.boolean().optional(),
})
const noteSchema = z.object({ subtype: z.literal('FreeText'), contentsObj: z.object({ str: z.string() }) })

/** What was typed into a page's form fields or onto it, which is no part of its text: "Name: Ada". */
export async function filledIn(page: PDFPageProxy): Promise<string[]> {
  const annotations: unknown[] = await page.getAnnotations()
  const lines = annotations.flatMap((annotation) => {
    const field = fieldSchema.safeParse(annotation).data
    if (!field || field.password) return noteSchema.safeParse(annotation).data?.contentsObj.str ?? []
    const value = [field.fieldValue ?? []].flat().join(', ')
    const label = (field.alternativeText || field.fieldName.replace(/^.*\.|\[\d+\]/g, '')).replace(/[\s:]+$/, '')
    if (field.checkBox) return `${label}: ${value && value !== 'Off' ? 'ticked' : 'not ticked'}`
    return value.trim() && value !== 'Off' ? `${label}: ${value}` : []
  })
  return [...new Set(lines)]
}
