import { words } from '#language/words.ts'
import type { FolderChanges } from '#shared/folder.ts'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import type { Database } from '#storage/database.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import type { FolderFileRow, FolderRow } from '#storage/tables/folders.ts'
import type { Library } from '../library.ts'
import { namesFor } from '../store.ts'
import { absorb } from '../versions.ts'

interface Settling {
  db: Database
  library: Library
  folder: FolderRow
}

/** The share of two files' phrases that they must have in common to be versions of one. Two invoices share less. */
const ALIKE = { sameName: 0.3, otherName: 0.7 }
const PHRASE_WORDS = 3
const COMPARED_CHARACTERS = 20_000

export async function documentsOf(library: Library, folderId: string): Promise<DocumentRow[]> {
  return (await library.list(WHOLE_PROFILE)).filter(({ folder }) => folder?.id === folderId)
}

const nameIn = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

/**
 * Deals with each document whose file is no longer where it was: it moves to another file that has its content, takes
 * a new file that is much like it as its next version, or is removed. `old` are the documents from before the check.
 */
export async function settleFolder(
  { db, library, folder }: Settling,
  old: ReadonlySet<string>,
): Promise<Pick<FolderChanges, 'added' | 'renamed' | 'removed'>> {
  const files = new Map((await db.folderFiles.where({ folderId: folder.id }).toArray()).map((row) => [row.path, row]))
  const documents = await documentsOf(library, folder.id)
  const fresh = new Set(documents.filter(({ id }) => !old.has(id)))
  const phrases = phraseReader(library)
  const counts = { renamed: 0, removed: 0 }
  for (const document of documents) {
    const file = files.get(document.folder?.path ?? '')
    if (file?.error || file?.documentIds.includes(document.id)) continue
    const moved = await db.folderFiles.get({ documentIds: document.id })
    const next = moved ? undefined : await nextVersion(document, fresh, phrases)
    if (moved) await moveTo(db, document, moved)
    // It stays in the project to which the user may have moved it.
    else if (next) await absorb(db, document, { ...next, projectId: document.projectId }).then(() => fresh.delete(next))
    else await library.remove(document.id)
    counts[moved || next ? 'renamed' : 'removed']++
  }
  if (counts.renamed > 0) await library.resume()
  return { ...counts, added: fresh.size }
}

export async function moveTo(db: Database, document: DocumentRow, { folderId, path }: FolderFileRow): Promise<void> {
  // One that came out of an archive keeps its own name.
  const isTheFile = (document.fileName ?? document.name) === nameIn(document.folder?.path ?? '')
  // It now follows that folder's file, whose later versions must not answer outside that folder's project.
  const other = folderId === document.folder?.id ? undefined : await db.folders.get(folderId)
  await db.documents.update(document.id, {
    folder: { id: folderId, path },
    ...(other && { projectId: other.projectId }),
    ...(isTheFile && namesFor(nameIn(path), document)),
  })
}

type Phrases = (document: DocumentRow) => Promise<Set<string>>

function phraseReader(library: Library): Phrases {
  const known = new Map<string, Set<string>>()
  return async ({ id }) => {
    const kept = known.get(id)
    if (kept) return kept
    const { blocks } = await library.content(id)
    const all = words(
      blocks
        .map(({ text }) => text)
        .join('\n')
        .slice(0, COMPARED_CHARACTERS),
    )
    const phrases = new Set(all.map((_, at) => all.slice(at, at + PHRASE_WORDS).join(' ')))
    known.set(id, phrases)
    return phrases
  }
}

/** A file that was both renamed and edited since the last check looks like one deleted and another added. */
async function nextVersion(
  lost: DocumentRow,
  fresh: Set<DocumentRow>,
  phrasesOf: Phrases,
): Promise<DocumentRow | undefined> {
  let best: { document: DocumentRow; share: number } | undefined
  for (const document of fresh) {
    const [before, after] = [await phrasesOf(lost), await phrasesOf(document)]
    const share = [...before].filter((phrase) => after.has(phrase)).length / Math.max(before.size, after.size)
    const least = ALIKE[document.name === (lost.fileName ?? lost.name) ? 'sameName' : 'otherName']
    if (share >= least && share > (best?.share ?? 0)) best = { document, share }
  }
  return best?.document
}
