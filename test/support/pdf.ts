import { PDFDocument, StandardFonts } from 'pdf-lib'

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
