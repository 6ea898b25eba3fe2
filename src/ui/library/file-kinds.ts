/** The kinds that the library shows and filters by, each with its readers' names and its files' usual endings. */
const KINDS = {
  PDFs: 'pdf',
  Documents: 'docx odt rtf',
  Sheets: 'xlsx ods csv tsv',
  Slides: 'pptx odp',
  Pictures: 'image png jpg jpeg webp gif bmp',
  'Web pages': 'html htm mhtml mht',
  Mail: 'eml mbox',
  Books: 'epub',
  Calendars: 'ics',
  Code: 'code ipynb json jsonl xml yaml yml js ts py',
  Subtitles: 'srt vtt',
  Text: 'text txt markdown md',
  Notes: 'notebook',
}

export type FileKind = keyof typeof KINDS

const KIND_OF = new Map(
  Object.entries(KINDS).flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind as FileKind])),
)

export interface KindedFile {
  name: string
  format?: string
  notebook?: boolean
}

/** By what the file turned out to be. Where that is not known, as for a citation, by its name. */
export function kindOf({ name, format = '', notebook }: KindedFile): FileKind {
  return (
    KIND_OF.get(notebook ? 'notebook' : format) ?? KIND_OF.get(name.split('.').at(-1)?.toLowerCase() ?? '') ?? 'Text'
  )
}

const NAMES: Record<FileKind, string> = {
  PDFs: 'PDF',
  Documents: 'Document',
  Sheets: 'Sheet',
  Slides: 'Slides',
  Pictures: 'Picture',
  'Web pages': 'Web page',
  Mail: 'Mail',
  Books: 'Book',
  Calendars: 'Calendar',
  Code: 'Code',
  Subtitles: 'Subtitles',
  Text: 'Text',
  Notes: 'Your note',
}

/** What one such file is called. */
export function describeKind(file: KindedFile): string {
  return NAMES[kindOf(file)]
}
