/** The kinds that the library shows and filters by, each with its readers' names and its files' usual endings. */
const KINDS = {
  PDFs: 'pdf',
  Documents: 'docx doc odt rtf',
  Sheets: 'xlsx xls ods csv tsv',
  Slides: 'pptx ppt odp',
  Pictures: 'image png jpg jpeg webp gif bmp tif tiff heic',
  'Web pages': 'html htm mhtml mht',
  Mail: 'eml msg mbox',
  Books: 'epub',
  Calendars: 'ics calendar',
  Code: 'code json jsonl xml yaml yml js ts py',
  Text: 'text txt markdown md',
}

export type FileKind = keyof typeof KINDS

const KIND_OF = new Map(
  Object.entries(KINDS).flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind as FileKind])),
)

/** By what the file turned out to be. Where that is not known, as for a citation, by its name. */
export function kindOf({ name, format = '' }: { name: string; format?: string }): FileKind {
  return KIND_OF.get(format) ?? KIND_OF.get(name.split('.').at(-1)?.toLowerCase() ?? '') ?? 'Text'
}
