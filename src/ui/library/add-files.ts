import { formatCount } from '../design/format.ts'
import { toast } from '../design/toast.tsx'
import { client } from '../state/client.ts'

/** Resolves when every file is added or has failed. It never rejects: a failed file stays listed with its cause. */
export async function addFiles(files: File[], projectId?: string): Promise<void> {
  const before = await client.call('documents.list', undefined).catch(() => [])
  const outcomes = await Promise.allSettled(files.map((file) => client.call('documents.add', { file, projectId })))
  const added = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []))
  const isOld = ({ id }: { id: string }): boolean => before.some((document) => document.id === id)
  const [fresh, ...more] = added.filter((document) => !isOld(document))
  if (fresh) toast(more.length > 0 ? `Added ${formatCount(more.length + 1, 'document')}` : `Added “${fresh.name}”`)
  else if (added.length === 1) toast(`That is in your library already, as “${added[0]?.name}”.`)
}
