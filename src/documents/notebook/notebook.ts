import type { Citation } from '#shared/answer.ts'
import { AlcoveError } from '#shared/errors.ts'
import { inProject, type Scope } from '#shared/scope.ts'
import { replaceCitationMarks, unescapeMarkdown } from '#shared/text/markdown.ts'
import type { Database } from '#storage/database.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import type { NotebookRow } from '#storage/tables/notebook.ts'
import { atomically, getDocument, saveDocument } from '../store.ts'
import { readNote } from './read-note.ts'

/** What the user keeps and edits in the notebook. What they tell Alcove in a chat is a memory, and no such note. */
export interface NotebookNote
  extends Pick<DocumentRow, 'id' | 'projectId' | 'version'>,
    Omit<NotebookRow, 'documentId'> {
  title: string
  /** False while its title is just its first words, which it then follows. */
  isNamed: boolean
  updatedAt: number
}

export interface NoteContent {
  /** Default: its first words. */
  title?: string
  markdown: string
  citations: Citation[]
}

const LONGEST_OWN_TITLE = 60

export async function getNote(db: Database, id: string): Promise<NotebookNote> {
  const [document, row] = await Promise.all([db.documents.get(id), db.notebook.get(id)])
  if (!document || !row)
    throw new AlcoveError('not-found', `There is no note with the id "${id}". It may have been deleted.`)
  const { name: title, projectId, version, addedAt, updatedAt = addedAt } = document
  const { markdown, citations } = row
  const isNamed = title !== titleFrom(withoutMarks(row))
  return { id, title, isNamed, markdown, citations, projectId, version, updatedAt }
}

/** A note that is saved outside any project goes into that of what it cites, or a project's words would answer everywhere. */
export async function addNote(db: Database, scope: Scope, content: NoteContent, at: number): Promise<NotebookNote> {
  const cited = await db.documents.bulkGet(content.citations.map(({ documentId }) => documentId))
  return save(db, inProject(scope.projectId ?? cited.find((one) => one?.projectId)?.projectId), content, at)
}

/** `seen` is the note as the editor last had it. If another tab has saved it since, nothing is overwritten. */
export async function editNote(
  db: Database,
  seen: Pick<NotebookNote, 'id' | 'version'>,
  change: Partial<Omit<NoteContent, 'citations'>>,
  at: number,
): Promise<NotebookNote> {
  const note = await getNote(db, seen.id)
  const { title = note.isNamed ? note.title : '', markdown = note.markdown } = change
  return save(db, inProject(note.projectId), { title, markdown, citations: note.citations }, at, seen)
}

async function save(
  db: Database,
  scope: Scope,
  { title, markdown, citations }: NoteContent,
  at: number,
  seen?: Pick<NotebookNote, 'id' | 'version'>,
): Promise<NotebookNote> {
  const text = withoutMarks({ markdown, citations })
  const name = title?.trim() || titleFrom(text)
  const read = await readNote(name, text)
  return atomically(db, async () => {
    if (seen && (await getDocument(db, seen.id)).version !== seen.version)
      throw new AlcoveError('conflict', 'This note has been changed in another tab since you opened it.')
    const { id } = await saveDocument(db, { ...read, scope, notebook: true, replaces: seen?.id, addedAt: at })
    // A table in a note is mostly an extract of another. Adding it up would give a part for the whole, or count rows twice.
    await db.documents.update(id, { name, fileName: read.file.name, tableCount: 0 })
    await db.notebook.put({ documentId: id, markdown, citations })
    return getNote(db, id)
  })
}

/** In an answer that quotes the note, its marks would pass for that answer's own. */
function withoutMarks({ markdown, citations }: NoteContent): string {
  return replaceCitationMarks(markdown, citations.length, () => '')
}

function titleFrom(markdown: string): string {
  const line = markdown.split('\n').find((one) => /[\p{L}\p{N}]/u.test(one)) ?? ''
  const text = unescapeMarkdown(line.replace(/^[\s#>|+-]+|(?<!\\)[*`]/g, '')).trim()
  const characters = [...text]
  if (characters.length <= LONGEST_OWN_TITLE) return text || 'Untitled'
  return `${characters
    .slice(0, LONGEST_OWN_TITLE)
    .join('')
    .replace(/\s+\S*$/, '')}…`
}
