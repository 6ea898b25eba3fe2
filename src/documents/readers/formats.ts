import type { Reader } from './types.ts'

/** Each reader is loaded only when a file needs it. */
export const FILE_READERS = {
  pdf: async () => (await import('./pdf/read-pdf.ts')).readPdf,
  image: async () => (await import('./ocr/read-image.ts')).readImage,
  docx: async () => (await import('./office/docx.ts')).readDocx,
  pptx: async () => (await import('./office/pptx.ts')).readPptx,
  xlsx: async () => (await import('./office/xlsx.ts')).readXlsx,
  odt: async () => (await import('./office/odf.ts')).readOdf,
  ods: async () => (await import('./office/odf.ts')).readOdf,
  odp: async () => (await import('./office/odf.ts')).readOdf,
  epub: async () => (await import('./epub.ts')).readEpub,
  rtf: async () => (await import('./rtf/read-rtf.ts')).readRtf,
  mhtml: async () => (await import('./mail.ts')).readMhtml,
  eml: async () => (await import('./mail.ts')).readMail,
  mbox: async () => (await import('./mbox.ts')).readMbox,
} satisfies Record<string, () => Promise<Reader>>

/** For files that are one text in one encoding. */
export const TEXT_READERS = {
  html: async () => (await import('./html/read-html.ts')).readHtml,
  csv: async () => (await import('./csv.ts')).readCsv,
  json: async () => (await import('./json.ts')).readJson,
  ipynb: async () => (await import('./jupyter.ts')).readJupyter,
  ics: async () => (await import('./calendar/read-calendar.ts')).readCalendar,
  srt: async () => (await import('./subtitles.ts')).readSrt,
  vtt: async () => (await import('./subtitles.ts')).readVtt,
  code: async () => (await import('./code.ts')).readCode,
  markdown: async () => (await import('./markdown.ts')).readMarkdown,
  text: async () => (await import('./text.ts')).readText,
} satisfies Record<string, () => Promise<Reader<string>>>

export type Format = keyof typeof FILE_READERS | keyof typeof TEXT_READERS

export function isText(format: Format): format is keyof typeof TEXT_READERS {
  return format in TEXT_READERS
}
