import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../design/button.tsx'
import { saveBlob } from '../design/files.ts'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'

export function ExportButton({ id }: { id: string }): ReactNode {
  const save = (): Promise<void> =>
    client.call('adapters.export', { id }).then((file) => saveBlob(file, file.name), toastError)
  return <IconButton icon={Download} size="small" label="Export in PEFT’s format" onClick={save} />
}
