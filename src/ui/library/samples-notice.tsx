import type { ReactNode } from 'react'
import { hasOwnFiles, isSample } from '#shared/samples.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { Button } from '../design/button.tsx'
import { Notice } from '../design/notes.tsx'
import { toast, toastError } from '../design/toast.tsx'
import { useAction } from '../state/use-action.ts'
import { addSamples } from '../welcome/samples.ts'
import { removeDocuments } from './document-actions.ts'

export function SamplesNotice({ documents }: { documents: DocumentRow[] }): ReactNode {
  const samples = documents.filter(isSample)
  const removal = useAction(() =>
    removeDocuments(samples).then(
      () => toast('Removed the samples', { label: 'Undo', onClick: addSamples }),
      toastError,
    ),
  )
  if (samples.length === 0) return null
  const remove = (
    <Button size="small" pending={removal.pending} onClick={() => removal.run()}>
      Remove the samples
    </Button>
  )
  return (
    <Notice actions={remove}>
      {hasOwnFiles(documents)
        ? 'Now that you have files of your own, answers no longer draw on the samples.'
        : 'Answers draw on the samples until you add a file of your own.'}
    </Notice>
  )
}
