import type { ReactNode } from 'react'
import type { AnswerSettings as Settings } from '#assistant/answer-settings.ts'
import type { Chunking } from '#documents/chunking/settings.ts'
import { Button } from '../design/button.tsx'
import { Select } from '../design/fields.tsx'
import { Card, Section } from '../design/layout.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'

const numbers = (...values: number[]): { value: number; label: string }[] =>
  values.map((value) => ({ value, label: String(value) }))

const STRICTNESS = [
  { value: 'lenient', label: 'Lenient: answers more, and is wrong more' },
  { value: 'balanced', label: 'Balanced' },
  { value: 'strict', label: 'Strict: refuses when in doubt' },
] as const

const GROUNDING = [
  { value: 'auto', label: 'What suits the model' },
  { value: 'quotes', label: 'Quotes only' },
  { value: 'checked', label: 'Show only wording that a sentence supports' },
  { value: 'marked', label: 'Show all wording, and mark what lacks support' },
] as const

export function AnswerSettings(): ReactNode {
  const settings = useQuery('settings.answers', undefined, ['settings']).data
  const chunking = useQuery('documents.chunking', undefined, ['settings']).data
  const update = (change: Partial<Settings>): Promise<void> =>
    client.call('settings.updateAnswers', change).catch(toastError)
  const recut = (change: Partial<Chunking>): Promise<void> =>
    client.call('documents.setChunking', change).catch(toastError)
  if (!settings || !chunking) return null
  return (
    <>
      <Section
        title="Answers"
        actions={
          <Button size="small" onClick={() => client.call('settings.resetAnswers', undefined).catch(toastError)}>
            Reset
          </Button>
        }
      >
        <Card>
          <Select
            label="Passages per answer"
            hint="The most that one answer draws on."
            value={settings.passages}
            options={numbers(1, 2, 3, 4, 5, 6, 7, 8)}
            onChange={(passages) => update({ passages })}
          />
          <Select
            label="Evidence needed"
            value={settings.strictness}
            options={STRICTNESS}
            onChange={(strictness) => update({ strictness })}
          />
          <Select
            label="The model’s wording"
            value={settings.grounding}
            options={GROUNDING}
            onChange={(grounding) => update({ grounding })}
          />
          <Select
            label="Temperature"
            hint="Higher is more varied. Answers from documents always use 0."
            value={settings.temperature}
            options={numbers(0, 0.3, 0.5, 0.7, 1, 1.3)}
            onChange={(temperature) => update({ temperature })}
          />
        </Card>
      </Section>
      <Section title="Passages" description="In characters. A change indexes your library again in the background.">
        <Card>
          <Select
            label="Passage size"
            value={chunking.size}
            options={numbers(400, 600, 800, 1200, 1600, 2400)}
            onChange={(size) => recut({ size })}
          />
          <Select
            label="Overlap"
            value={chunking.overlap}
            options={numbers(0, 100, 200)}
            onChange={(overlap) => recut({ overlap })}
          />
        </Card>
      </Section>
    </>
  )
}
