import { type ReactNode, useState } from 'react'
import { useAction } from '../state/use-action.ts'
import { Dialog } from './dialog.tsx'
import { TextArea, TextField } from './fields.tsx'
import { ErrorNote } from './notes.tsx'

interface TextDialogProps {
  title: string
  description?: string
  label: string
  initial?: string
  kind?: 'text' | 'password' | 'lines'
  /** The verb on the button. */
  action: string
  /** The dialog closes when this resolves, and shows why if it rejects. */
  onSubmit(text: string, signal: AbortSignal): Promise<unknown>
  onClose(): void
}

/** Asks for one piece of text. */
export function TextDialog({
  title,
  description,
  label,
  initial = '',
  kind = 'text',
  action,
  onSubmit,
  onClose,
}: TextDialogProps): ReactNode {
  const [text, setText] = useState(initial)
  const submit = useAction((signal) => onSubmit(text, signal).then(onClose))
  function write(next: string): void {
    setText(next)
    submit.clearError()
  }
  function cancel(): void {
    submit.cancel()
    onClose()
  }
  return (
    <Dialog
      title={title}
      description={description}
      action={{ label: action, pending: submit.pending }}
      onClose={cancel}
      onSubmit={submit.run}
    >
      {kind === 'lines' ? (
        <TextArea label={label} value={text} onChange={write} />
      ) : (
        <TextField label={label} type={kind} value={text} onChange={write} />
      )}
      <ErrorNote error={submit.error} />
    </Dialog>
  )
}
