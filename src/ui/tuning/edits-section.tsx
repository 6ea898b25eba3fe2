import { PencilLine, Undo2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../design/button.tsx'
import { formatDate } from '../design/format.ts'
import { CardList, Section } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { Badge } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { EditComparison } from './edit-comparison.tsx'
import { EditDialog } from './edit-dialog.tsx'
import { ExportButton } from './export-button.tsx'
import type { TuningProps } from './types.ts'

export function EditsSection(props: TuningProps): ReactNode {
  const [editing, setEditing] = useState(false)
  const [comparedId, setComparedId] = useState<string>()
  const edits = props.adapters.flatMap(({ fact, ...row }) => (fact ? { ...row, fact } : []))
  const compared = edits.find(({ id }) => id === comparedId)
  const actions = (
    <>
      <Badge tone="warning">Experimental</Badge>
      <Button size="small" icon={PencilLine} onClick={() => setEditing(true)}>
        Edit a fact
      </Button>
    </>
  )
  return (
    <Section
      title="Fact edits"
      description="Changes how the model ends one kind of sentence. Documents, memory and lore are far more reliable."
      actions={actions}
    >
      {edits.length > 0 && (
        <CardList aria-label="Edits">
          {edits.map(({ id, fact, createdAt }) => (
            <ListRow
              key={id}
              title={<bdi>{`${fact.start} ${fact.ending}`}</bdi>}
              detail={formatDate(createdAt)}
              actions={
                <>
                  <Button size="small" onClick={() => setComparedId(id)}>
                    Before and after
                  </Button>
                  <Button
                    size="small"
                    icon={Undo2}
                    onClick={() => client.call('adapters.remove', { id }).catch(toastError)}
                  >
                    Undo
                  </Button>
                  <ExportButton id={id} />
                </>
              }
            />
          ))}
        </CardList>
      )}
      {editing && <EditDialog {...props} onAdded={setComparedId} onClose={() => setEditing(false)} />}
      {compared && <EditComparison id={compared.id} fact={compared.fact} onClose={() => setComparedId(undefined)} />}
    </Section>
  )
}
