import type { Reader } from './types.ts'

/** Each reader is loaded only when a file needs it. */
export const READERS = {
  pdf: async () => (await import('./pdf/read-pdf.ts')).readPdf,
  markdown: async () => (await import('./markdown.ts')).readMarkdown,
  text: async () => (await import('./text.ts')).readText,
} satisfies Record<string, () => Promise<Reader>>

export type Format = keyof typeof READERS
