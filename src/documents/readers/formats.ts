import type { Reader } from './types.ts'

/** Each reader is loaded only when a file needs it. */
export const READERS = {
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
  html: async () => (await import('./html/read-html.ts')).readHtml,
  mhtml: async () => (await import('./mail.ts')).readMhtml,
  eml: async () => (await import('./mail.ts')).readMail,
  csv: async () => (await import('./csv.ts')).readCsv,
  json: async () => (await import('./json.ts')).readJson,
  code: async () => (await import('./code.ts')).readCode,
  markdown: async () => (await import('./markdown.ts')).readMarkdown,
  text: async () => (await import('./text.ts')).readText,
} satisfies Record<string, () => Promise<Reader>>

export type Format = keyof typeof READERS
