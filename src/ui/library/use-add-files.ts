import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'

/** Resolves when every file is added or has failed. It never rejects: failures are shown to the user. */
export function useAddFiles(): (files: File[], options?: { projectId?: string }) => Promise<void> {
  return async (files) => {
    await Promise.all(files.map((file) => client.call('documents.add', { file }).catch(toastError)))
  }
}
