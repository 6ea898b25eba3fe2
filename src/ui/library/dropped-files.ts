import { UNWANTED_PATH } from '#shared/unwanted-path.ts'

/** The files of a drop, those inside folders included. Call it during the event: the browser empties a drop after it. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const taken = [...items]
    .filter(({ kind }) => kind === 'file')
    .map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }))
  return (
    await Promise.all(taken.map(({ entry, file }) => (entry?.isDirectory ? filesUnder(entry) : file ? [file] : [])))
  ).flat()
}

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (isFile(entry)) return [await new Promise<File>((resolve, reject) => entry.file(resolve, reject))]
  if (!isFolder(entry)) return []
  const reader = entry.createReader()
  const files: File[] = []
  // A reader gives a hundred entries at a time.
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))
    if (children.length === 0) return files
    for (const child of children) if (!UNWANTED_PATH.test(child.name)) files.push(...(await filesUnder(child)))
  }
}

/** Pasted files, or pasted text as a file that keeps its headings and tables. */
export function pastedFiles(clipboard: DataTransfer, textToo: boolean): File[] {
  const text = clipboard.getData('text/plain').trim()
  // Office programs put a picture of copied text on the clipboard beside the text.
  const files = [...clipboard.files].filter(
    ({ type }) => !(text && type.startsWith('image/') && clipboard.types.includes('text/html')),
  )
  if (files.length > 0 || !text || !textToo) return files
  const html = clipboard.getData('text/html')
  const name = text
    .split('\n', 1)[0]
    ?.replace(/[\\/:*?"<>|]/g, ' ')
    .slice(0, 50)
    .trim()
  return [
    html
      ? new File([html], `${name}.html`, { type: 'text/html' })
      : new File([text], `${name}.txt`, { type: 'text/plain' }),
  ]
}
