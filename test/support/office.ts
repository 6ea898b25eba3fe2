import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [path, typeof content === 'string' ? strToU8(content) : content]),
    ),
  )

const relations = (targets) =>
  `<Relationships>${Object.entries(targets)
    .map(([Id, [type, Target]]) => `<Relationship Id="${Id}" Type="http://x/${type}" Target="${Target}"/>`)
    .join('')}</Relationships>`
const officeFile = (main, parts) =>
  zipOf({ '[Content_Types].xml': '<Types/>', '_rels/.rels': relations({ main: ['officeDocument', main] }), ...parts })

/** Adds parts that the part at `from` points to, by their relation's type, which is also their id. */
export function withParts(file, from, parts) {
  const files = unzipSync(file)
  const list = from.replace(/[^/]*$/, '_rels/$&.rels')
  const added = relations(Object.fromEntries(Object.keys(parts).map((type) => [type, [type, `/added/${type}.xml`]])))
  return zipOf({
    ...files,
    [list]: (files[list] ? strFromU8(files[list]) : '') + added,
    ...Object.fromEntries(Object.entries(parts).map(([type, xml]) => [`added/${type}.xml`, xml])),
  })
}

export const withFiles = (file, files) => zipOf({ ...unzipSync(file), ...files })

export const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`
export const paragraph = (content, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`

/** `parts` are by their relation's type: styles, numbering, footnotes. */
export function makeDocx(body, parts = {}) {
  return officeFile('word/document.xml', {
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': relations(
      Object.fromEntries(Object.keys(parts).map((type) => [type, [type, `${type}.xml`]])),
    ),
    ...Object.fromEntries(Object.entries(parts).map(([type, xml]) => [`word/${type}.xml`, `<w:root>${xml}</w:root>`])),
  })
}

/** A cell is a text, a number, or a number with its format's id and its formula. `hidden` rows count from 1. */
export function makeXlsx(rows, merged = '', hidden = []) {
  const cell = (value, reference) =>
    typeof value === 'string'
      ? `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c r="${reference}" s="${value[1] ?? 0}">${value[2] ? `<f>${value[2]}</f>` : ''}<v>${value[0] ?? value}</v></c>`
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}" hidden="${hidden.includes(row + 1)}">${cells.map((value, column) => cell(value, `${'ABCDEF'[column]}${row + 1}`)).join('')}</row>`,
  )
  return officeFile('xl/workbook.xml', {
    'xl/workbook.xml': '<workbook><sheets><sheet name="Sales" r:id="one"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': relations({ one: ['worksheet', 'sheet.xml'], styles: ['styles', 'styles.xml'] }),
    'xl/styles.xml': `<styleSheet><cellXfs>${Array.from({ length: 15 }, (_, id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    'xl/sheet.xml': `<worksheet><sheetData>${data.join('')}</sheetData><mergeCells>${merged && `<mergeCell ref="${merged}"/>`}</mergeCells></worksheet>`,
  })
}

export function makePptx(slides) {
  const shape = (type, text) =>
    `<p:sp><p:nvSpPr><p:ph type="${type}"/></p:nvSpPr><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`
  const parts = slides.flatMap(({ title, body, notes = '', chart = '' }, at) => [
    [`ppt/charts/${at}.xml`, `<c:chartSpace><c:chart>${chart}</c:chart></c:chartSpace>`],
    [`ppt/slides/${at}.xml`, `<p:sld>${shape('body', body)}${shape('title', title)}${shape('sldNum', '99')}</p:sld>`],
    [
      `ppt/slides/_rels/${at}.xml.rels`,
      relations({ notes: ['notesSlide', `../notes/${at}.xml`], chart: ['chart', `../charts/${at}.xml`] }),
    ],
    [`ppt/notes/${at}.xml`, `<p:notes>${shape('body', notes)}</p:notes>`],
  ])
  return officeFile('ppt/presentation.xml', {
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${slides.map((_, at) => `<p:sldId id="${256 + at}" r:id="s${at}"/>`).join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relations(
      Object.fromEntries(slides.map((_, at) => [`s${at}`, ['slide', `slides/${at}.xml`]])),
    ),
    ...Object.fromEntries(parts),
  })
}

export const makeOdf = (kind, body, styles = '') =>
  zipOf({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'styles.xml': `<office:document-styles>${styles}</office:document-styles>`,
    'content.xml': `<office:document-content><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  })

export const makeEpub = (html, extra = {}) =>
  zipOf({
    'META-INF/container.xml': '<container><rootfile full-path="book/content.opf"/></container>',
    'book/content.opf':
      '<package><dc:title>A Book</dc:title><item id="one" href="part%201.xhtml"/><itemref idref="one"/></package>',
    'book/part 1.xhtml': `<html><head><title/></head><body>${html}</body></html>`,
    ...extra,
  })
