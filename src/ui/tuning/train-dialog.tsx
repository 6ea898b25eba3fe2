import { FileText } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { pickFiles } from '../design/files.ts'
import { formatCount } from '../design/format.ts'
import { Row } from '../design/layout.tsx'
import { ErrorNote, Notice } from '../design/notes.tsx'
import { Checkbox } from '../design/toggles.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { useQuery } from '../state/use-query.ts'
import { useBaseModel } from './base-model.tsx'
import styles from './tuning.module.css'
import type { TuningProps } from './types.ts'

const SHOWN_CHARACTERS = 160

export function TrainDialog({ onClose, ...props }: TuningProps & { onClose: () => void }): ReactNode {
  const { persona } = props
  const { model, field } = useBaseModel(props)
  const replies = useQuery('training.replies', undefined, []).data ?? []
  const [examples, setExamples] = useState(persona.examples.length > 0)
  const [messageIds, setMessageIds] = useState<string[]>([])
  const [file, setFile] = useState<File>()
  const plan = useAction(async (signal) => {
    await client.call(
      'training.plan',
      { personaId: persona.id, modelId: model?.id ?? '', examples, messageIds, file },
      { signal },
    )
    onClose()
  })
  function close(): void {
    plan.cancel()
    onClose()
  }
  return (
    <Dialog
      title="Train voice"
      action={{ label: 'Check and estimate', pending: plan.pending, disabled: !model?.installed }}
      onClose={close}
      onSubmit={() => plan.run()}
    >
      <Notice>
        Try the description, manner and examples first: a prompt is cheaper, and works on any model. Training teaches a
        way of speaking. Facts belong in documents or memory.
      </Notice>
      <Checkbox
        label={`Learn from its ${formatCount(persona.examples.length, 'example dialogue')}`}
        checked={examples}
        disabled={persona.examples.length === 0}
        onChange={setExamples}
      />
      {replies.length > 0 && (
        <details>
          <summary>Pick replies from your chats ({messageIds.length} picked)</summary>
          <div className={styles.replies}>
            {replies.map(({ id, text }) => (
              <Checkbox
                key={id}
                label={text.slice(0, SHOWN_CHARACTERS)}
                checked={messageIds.includes(id)}
                onChange={(on) => setMessageIds(on ? [...messageIds, id] : messageIds.filter((other) => other !== id))}
              />
            ))}
          </div>
        </details>
      )}
      <Row>
        <Button
          size="small"
          icon={FileText}
          onClick={async () => setFile((await pickFiles({ accept: '.txt,.md,.jsonl' }))[0])}
        >
          Choose a file
        </Button>
        <span className="muted truncate">{file?.name ?? 'Text in this voice, or JSONL dialogues'}</span>
      </Row>
      {field}
      <ErrorNote error={plan.error} />
    </Dialog>
  )
}
