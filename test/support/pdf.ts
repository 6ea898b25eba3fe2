import { PDFDocument, type PDFPage, type PDFPageDrawTextOptions, StandardFonts } from 'pdf-lib'

/** A PDF with one page for each list of paragraphs. One that starts with "# " is a heading. */
export async function makePdf(pages: string[][]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false })
  const [regular, bold] = await Promise.all([
    pdf.embedFont(StandardFonts.Helvetica),
    pdf.embedFont(StandardFonts.HelveticaBold),
  ])
  for (const paragraphs of pages) {
    const page = pdf.addPage([595, 842])
    let y = 760
    for (const paragraph of paragraphs) {
      const isHeading = paragraph.startsWith('# ')
      const [font, size] = isHeading ? [bold, 20] : [regular, 13]
      for (const line of paragraph.replace(/^# /, '').match(/\S.{0,72}(?= |$)/g) ?? []) {
        page.drawText(line, { x: 72, y, size, font })
        y -= size * 1.45
      }
      y -= 14
    }
  }
  return pdf.save()
}

/** What `drawPdf` gives to draw a page with. */
export interface Pen {
  pdf: PDFDocument
  page: PDFPage
  number: number
  /** Gives the `x` at which the text ends. */
  write(text: string, x: number, y: number, options?: PDFPageDrawTextOptions): number
  rule(from: number, to: number, y: number): void
}

/** A PDF whose text is put in exact places, in 11-point type unless it says otherwise. */
export async function drawPdf(draw: (pen: Pen) => unknown, pageCount = 1): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false })
  const font = await pdf.embedFont(StandardFonts.Helvetica)
  for (let number = 1; number <= pageCount; number++) {
    const page = pdf.addPage([595, 842])
    const write: Pen['write'] = (text, x, y, options = {}) => {
      const { size = 11, font: face = font } = options
      page.drawText(text, { ...options, x, y, size, font: face })
      // Letter by letter, since text is drawn without the kerning that its measure includes.
      return [...text].reduce((end, letter) => end + face.widthOfTextAtSize(letter, size), x)
    }
    const rule: Pen['rule'] = (from, to, y) =>
      page.drawLine({ start: { x: from, y }, end: { x: to, y }, thickness: 0.6 })
    await draw({ pdf, page, number, write, rule })
  }
  return pdf.save()
}
