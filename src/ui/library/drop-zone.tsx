import { FilePlus } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { EmptyState } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { currentRoute, navigate } from '../state/navigation.ts'
import { addFilesHere } from './add-files.ts'
import { type Dropped, pastedFiles, readDrop } from './dropped-files.ts'
import styles from './library.module.css'

function add({ files, folders }: Dropped): void {
  if (files.length + folders.length === 0) return
  if (currentRoute.get().screen !== 'chat') navigate({ screen: 'library' })
  void addFilesHere(files, folders)
}

/** Takes files that are dropped or pasted anywhere in the window. */
export function DropZone(): ReactNode {
  const [over, setOver] = useState(false)
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      setOver(event.type === 'dragover')
      if (event.type === 'drop') readDrop(event.dataTransfer).then(add, toastError)
    }
    function onPaste({ clipboardData, target }: ClipboardEvent): void {
      const typing = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement
      if (clipboardData) add({ files: pastedFiles(clipboardData, !typing), folders: [] })
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, { signal })
    addEventListener('paste', onPaste, { signal })
    return () => listening.abort()
  }, [])
  if (!over) return null
  return (
    <div className={styles.drop}>
      <EmptyState icon={FilePlus} title="Drop to add to your library">
        They are read here, and never uploaded.
      </EmptyState>
    </div>
  )
}
