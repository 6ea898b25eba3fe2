import { type ReactNode, useState } from 'react'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { Dialog } from '../design/dialog.tsx'
import { TextField } from '../design/fields.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { Checkbox } from '../design/toggles.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { useQuery } from '../state/use-query.ts'
import { tagsIn } from './arrange.ts'
import { describeDocuments } from './document-actions.ts'

/** A tag that only some of the documents have stays as it is, unless its box is clicked. */
export function TagDialog({ documents, onClose }: { documents: DocumentRow[]; onClose(): void }): ReactNode {
  const known = tagsIn(useQuery('documents.list', { scope: WHOLE_PROFILE }, ['documents']).data ?? documents)
  const [typed, setTyped] = useState('')
  const [clicked, setClicked] = useState<ReadonlyMap<string, boolean>>(new Map())
  const save = useAction(async () => {
    const fresh = typed.split(',').filter((tag) => tag.trim())
    const turned = (on: boolean): string[] => known.filter((tag) => clicked.get(tag) === on)
    const ids = documents.map(({ id }) => id)
    await client.call('documents.tag', { ids, add: [...turned(true), ...fresh], remove: turned(false) })
    onClose()
  })
  return (
    <Dialog
      title={`Tag ${describeDocuments(documents)}`}
      action={{ label: 'Save', pending: save.pending }}
      onClose={onClose}
      onSubmit={save.run}
    >
      <TextField label="New tags" hint="With commas between them" value={typed} onChange={setTyped} />
      {known.map((tag) => {
        const count = documents.filter(({ tags }) => tags?.includes(tag)).length
        const isMixed = count > 0 && count < documents.length && !clicked.has(tag)
        return (
          <Checkbox
            key={tag}
            label={tag}
            hint={isMixed && `On ${count} of them`}
            mixed={isMixed}
            checked={clicked.get(tag) ?? count === documents.length}
            onChange={(on) => setClicked(new Map(clicked).set(tag, on))}
          />
        )
      })}
      <ErrorNote error={save.error} />
    </Dialog>
  )
}
