import type { FolderFile, PickedFolder } from '#shared/folder.ts'
import { UNWANTED_PATH } from '#shared/unwanted-path.ts'

export interface Dropped {
  files: File[]
  folders: PickedFolder[]
}

/** Call it during the event: the browser empties a drop after it. */
export async function readDrop({ items }: DataTransfer): Promise<Dropped> {
  const taken = [...items]
    .filter(({ kind }) => kind === 'file')
    .map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }))
  const folders = taken.flatMap(({ entry }) => (entry?.isDirectory ? entry : []))
  return {
    files: taken.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? file : [])),
    folders: await Promise.all(
      folders.map(async (entry) => ({ name: entry.name, files: await filesUnder(entry, '') })),
    ),
  }
}

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory

async function filesUnder(entry: FileSystemEntry, path: string): Promise<FolderFile[]> {
  if (isFile(entry)) return [{ path, file: await new Promise<File>((resolve, reject) => entry.file(resolve, reject)) }]
  if (!isFolder(entry)) return []
  const reader = entry.createReader()
  const files: FolderFile[] = []
  // A reader gives a hundred entries at a time.
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))
    if (children.length === 0) return files
    for (const child of children.filter(({ name }) => !UNWANTED_PATH.test(name)))
      files.push(...(await filesUnder(child, path ? `${path}/${child.name}` : child.name)))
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
