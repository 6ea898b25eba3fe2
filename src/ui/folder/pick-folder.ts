import { folderOf } from '#shared/folder.ts'
import { pickFiles } from '../design/files.ts'
import { toastError } from '../design/toast.tsx'
import { addFilesHere } from '../library/add-files.ts'

declare global {
  interface Window {
    showDirectoryPicker?(options: { mode: 'read' }): Promise<FileSystemDirectoryHandle>
  }
}

export const CAN_WATCH: boolean = window.showDirectoryPicker !== undefined

/** The browser keeps the folder, and Alcove follows it. */
export async function pickFolderToWatch(): Promise<void> {
  const handle = await window.showDirectoryPicker?.({ mode: 'read' }).catch(toastError)
  if (handle) await addFilesHere([], [{ handle }])
}

/** Takes its files as they are now. */
export async function pickFolder(): Promise<void> {
  const files = await pickFiles({ multiple: true, folder: true })
  if (files.length > 0) await addFilesHere([], [folderOf(files)])
}
