import { Pause, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import type { TrainingStatus } from '#tuning/lora/status.ts'
import { Button } from '../design/button.tsx'
import { confirmDeletion } from '../design/confirm.tsx'
import { formatBytes, formatCount, formatWait } from '../design/format.ts'
import { Card, Row, Stack } from '../design/layout.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { LossChart } from './loss-chart.tsx'
import { VoiceComparison } from './voice-comparison.tsx'

const NEXT_STEP = {
  planned: { label: 'Start training', icon: Play, method: 'training.run' },
  running: { label: 'Pause', icon: Pause, method: 'training.pause' },
  paused: { label: 'Resume', icon: Play, method: 'training.run' },
  failed: { label: 'Try again', icon: Play, method: 'training.run' },
  finished: { label: 'Keep this voice', icon: undefined, method: 'training.keep' },
} as const

interface TrainingCardProps {
  personaId: string
  training: TrainingStatus
  modelName: string
}

export function TrainingCard({ personaId, training, modelName }: TrainingCardProps): ReactNode {
  const { state, steps, losses, secondsLeft } = training
  const { label, icon, method } = NEXT_STEP[state]
  const next = useAction(() => client.call(method, { personaId }))
  const discard = useAction(async () => {
    if (losses.length > 0 && !(await confirmDeletion('this training', 'The persona stays as it was.'))) return
    await client.call('training.discard', { personaId })
  })
  return (
    <Card>
      <Stack>
        {state === 'planned' ? (
          <p>
            Ready to train {modelName} on {formatCount(training.tokens, 'token')}, with general text mixed in so that it
            does not forget. It takes {formatWait(secondsLeft)} and up to {formatBytes(training.memoryBytes)} of memory.
            You can chat meanwhile.
          </p>
        ) : (
          <Progress
            label={`${state === 'paused' ? 'Paused at step' : 'Step'} ${losses.length} of ${steps}`}
            value={losses.length / steps}
            detail={state === 'running' ? `${formatWait(secondsLeft)} left` : undefined}
          />
        )}
        {losses.length > 0 && <LossChart training={training} />}
        {state === 'finished' && <VoiceComparison personaId={personaId} />}
        <ErrorNote error={training.error ?? next.error ?? discard.error} />
      </Stack>
      <Row>
        {training.error?.code !== 'training-diverged' && (
          <Button variant={state === 'running' ? 'secondary' : 'primary'} icon={icon} onClick={() => next.run()}>
            {label}
          </Button>
        )}
        <Button onClick={() => discard.run()}>{state === 'finished' ? 'Discard' : 'Cancel'}</Button>
      </Row>
    </Card>
  )
}
