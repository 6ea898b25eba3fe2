import { hasCode } from '#shared/errors.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { startChat } from '../chat/new-chat.ts'
import { confirm } from '../design/confirm.tsx'
import { pickFiles, saveBlob } from '../design/files.ts'
import { formatCount } from '../design/format.ts'
import { toast, toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'

const MOST_NAMED = 5

/** "“lease.pdf”", or "12 documents". */
export function describeDocuments(documents: DocumentRow[]): string {
  return documents.length === 1 ? `“${documents[0]?.name}”` : formatCount(documents.length, 'document')
}

/** Starts a chat that is limited to them, in their project if they share one. */
export function askAbout(documents: DocumentRow[]): void {
  const [shared, ...others] = new Set(documents.map(({ projectId }) => projectId))
  startChat({
    documentIds: documents.map(({ id }) => id),
    documentMode: undefined,
    projectId: others.length === 0 ? shared : undefined,
  })
}

export async function removeDocuments(documents: DocumentRow[], signal?: AbortSignal): Promise<void> {
  for (const { id } of documents) {
    signal?.throwIfAborted()
    await client.call('documents.remove', { id }).catch((error: unknown) => {
      // Another tab was quicker.
      if (!hasCode(error, 'not-found')) throw error
    })
  }
}

export function confirmRemoval(documents: DocumentRow[]): Promise<boolean> {
  const names = documents.slice(0, MOST_NAMED).map(({ name }) => `“${name}”`)
  if (documents.length > MOST_NAMED) names.push(`${documents.length - MOST_NAMED} more`)
  return confirm({
    title: `Remove ${describeDocuments(documents)}?`,
    description:
      documents.length === 1
        ? 'Alcove’s copy is deleted, and answers no longer draw on it.'
        : `Alcove’s copies of ${new Intl.ListFormat('en-GB').format(names)} are deleted, and answers no longer draw on them.`,
    action: 'Remove',
    danger: true,
  })
}

export async function moveDocuments(documents: DocumentRow[], projectId: string | undefined): Promise<void> {
  await Promise.all(documents.map(({ id }) => client.call('documents.move', { id, projectId })))
}

export async function replaceDocument({ id, name }: DocumentRow): Promise<void> {
  const [file] = await pickFiles()
  if (!file) return
  const description = `Its text gives way to that of “${file.name}”. It keeps its tags and project, and the chats that use it.`
  if (!(await confirm({ title: `Replace “${name}”?`, description, action: 'Replace' }))) return
  await client.call('documents.replace', { id, file }).then(
    () => toast(`Replaced “${name}”`),
    // A file that cannot be read stays listed with its cause.
    (error: unknown) => hasCode(error, 'not-found') && toastError(error),
  )
}

export function downloadDocument({ id, name, fileName = name }: DocumentRow): Promise<void> {
  return client.call('documents.original', { id }).then((blob) => saveBlob(blob, fileName), toastError)
}
