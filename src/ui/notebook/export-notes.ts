import type { NotebookNote } from '#documents/notebook/notebook.ts'
import { noteAsMarkdown } from '#shared/text/export-markdown.ts'
import { saveBlob } from '../design/files.ts'

const LONGEST_NAME = 80

/** One note as a Markdown file, or several as a zip of them. */
export async function exportNotes(notes: NotebookNote[]): Promise<void> {
  const files = new Map<string, string>()
  const taken = new Set<string>()
  for (const note of notes) {
    const stem =
      note.title
        .replace(/[\\/:*?"<>|\p{Cc}]/gu, ' ')
        .slice(0, LONGEST_NAME)
        .replace(/^[\s.]+|[\s.]+$/g, '') || 'Note'
    let name = stem
    // Most disks take two names that differ only in case for one.
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem} ${copy}`
    taken.add(name.toLowerCase())
    files.set(`${name}.md`, noteAsMarkdown(note))
  }
  const [only, other] = files
  if (only && !other) return saveBlob(new Blob([only[1]], { type: 'text/markdown' }), only[0])
  const { strToU8, zipSync } = await import('fflate')
  const zipped = zipSync(Object.fromEntries(Array.from(files, ([name, text]) => [name, strToU8(text)])))
  saveBlob(new Blob([zipped.slice()], { type: 'application/zip' }), 'Notebook.zip')
}
