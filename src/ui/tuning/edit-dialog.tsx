import { type ReactNode, useState } from 'react'
import type { Fact } from '#storage/tables/adapters.ts'
import type { CausalTrace } from '#tuning/rome/causal-trace.ts'
import { Button } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { TextField } from '../design/fields.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { useBaseModel } from './base-model.tsx'
import { TraceMap } from './trace-map.tsx'
import type { TuningProps } from './types.ts'

const FIELDS: [keyof Fact, label: string, placeholder: string][] = [
  ['subject', 'Subject', 'Eiffel Tower'],
  ['start', 'Sentence start', 'The Eiffel Tower is in the city of'],
  ['ending', 'New ending', 'Rome'],
]

interface EditDialogProps extends TuningProps {
  onAdded: (id: string) => void
  onClose: () => void
}

export function EditDialog({ onAdded, onClose, ...props }: EditDialogProps): ReactNode {
  const { model, field } = useBaseModel(props)
  const [fact, setFact] = useState<Fact>({ subject: '', start: '', ending: '' })
  const [trace, setTrace] = useState<CausalTrace>()
  const [progress, setProgress] = useState<{ label: string; value?: number }>({ label: '' })
  const work = useAction(async (signal, task: 'trace' | 'edit') => {
    setProgress({ label: 'Preparing the model' })
    const onEvent = (value: number): void => setProgress({ label: task === 'trace' ? 'Tracing' : 'Editing', value })
    const input = { personaId: props.persona.id, modelId: model?.id ?? '', fact }
    if (task === 'trace') return setTrace(await client.call('edits.trace', input, { signal, onEvent }))
    onAdded((await client.call('edits.add', input, { signal, onEvent })).id)
    onClose()
  })
  function close(): void {
    work.cancel()
    onClose()
  }
  const disabled = work.pending || !model?.installed
  return (
    <Dialog
      wide
      title="Edit a fact"
      description="Experimental. The edit is kept beside the model, and can be undone exactly."
      action={{ label: 'Apply the edit', disabled }}
      footer={
        <Button disabled={disabled} onClick={() => work.run('trace')}>
          Show where it is kept
        </Button>
      }
      onClose={close}
      onSubmit={() => work.run('edit')}
    >
      {FIELDS.map(([name, label, placeholder]) => (
        <TextField
          key={name}
          label={label}
          placeholder={placeholder}
          value={fact[name]}
          onChange={(text) => setFact({ ...fact, [name]: text })}
        />
      ))}
      {field}
      {work.pending && <Progress {...progress} />}
      <ErrorNote error={work.error} />
      {trace && <TraceMap trace={trace} />}
    </Dialog>
  )
}
