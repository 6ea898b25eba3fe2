import { AudioLines, Trash2, Upload } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, IconButton } from '../design/button.tsx'
import { confirm, confirmDeletion } from '../design/confirm.tsx'
import { pickFiles } from '../design/files.ts'
import { formatBytes, formatDate } from '../design/format.ts'
import { CardList, Section } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { useQuery } from '../state/use-query.ts'
import { ExportButton } from './export-button.tsx'
import { TrainDialog } from './train-dialog.tsx'
import { TrainingCard } from './training-card.tsx'
import type { TuningProps } from './types.ts'

export function VoiceSection(props: TuningProps): ReactNode {
  const { persona, adapters, models } = props
  const personaId = persona.id
  const { data: training, error } = useQuery('training.status', { personaId }, ['trainings'])
  const [choosing, setChoosing] = useState(false)
  const voice = adapters.find(({ fact }) => !fact)
  const nameOf = (modelId: string): string => models.find(({ id }) => id === modelId)?.name ?? modelId
  const importing = useAction(async () => {
    const files = await pickFiles({ accept: '.zip,.json,.safetensors', multiple: true })
    if (
      files.length === 0 ||
      (voice && !(await confirm({ title: 'Replace the voice that it has?', action: 'Replace' })))
    )
      return
    await client.call('adapters.import', { personaId, files })
  })
  const removing = useAction(async (_, id: string) => {
    if (await confirmDeletion('this voice', 'To have it back, you would have to train or import it again.'))
      await client.call('adapters.remove', { id })
  })
  const actions = (
    <>
      <Button size="small" icon={Upload} pending={importing.pending} onClick={() => importing.run()}>
        Import an adapter
      </Button>
      <Button size="small" icon={AudioLines} disabled={training !== undefined} onClick={() => setChoosing(true)}>
        Train voice
      </Button>
    </>
  )
  return (
    <Section title="Voice" description="Teaches a small model this persona’s manner, on this device." actions={actions}>
      <ErrorNote error={error ?? importing.error ?? removing.error} />
      {voice && (
        <CardList aria-label="Voice">
          <ListRow
            title={`Speaks through ${nameOf(voice.modelId)}, tuned`}
            detail={`${formatDate(voice.createdAt)} · ${formatBytes(voice.weights.size)}`}
            actions={
              <>
                <ExportButton id={voice.id} />
                <IconButton
                  icon={Trash2}
                  size="small"
                  label="Delete the voice"
                  onClick={() => removing.run(voice.id)}
                />
              </>
            }
          />
        </CardList>
      )}
      {training && (
        <TrainingCard
          key={training.id}
          personaId={personaId}
          training={training}
          modelName={nameOf(training.modelId)}
        />
      )}
      {choosing && <TrainDialog {...props} onClose={() => setChoosing(false)} />}
    </Section>
  )
}
