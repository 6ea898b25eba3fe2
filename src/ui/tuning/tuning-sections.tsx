import type { ReactNode } from 'react'
import type { PersonaRow } from '#storage/tables/personas.ts'
import { ErrorNote } from '../design/notes.tsx'
import { useQuery } from '../state/use-query.ts'
import { MissingModel } from './base-model.tsx'
import { EditsSection } from './edits-section.tsx'
import { VoiceSection } from './voice-section.tsx'

export function TuningSections({ persona }: { persona: PersonaRow }): ReactNode {
  const { data: adapters, error } = useQuery('adapters.list', { personaId: persona.id }, ['adapters'])
  const models = useQuery('models.status', undefined, ['models']).data?.models.filter(({ tunable }) => tunable)
  if (!adapters || !models) return <ErrorNote error={error} />
  const base = models.find(({ id }) => id === adapters[0]?.modelId)
  return (
    <>
      {base && <MissingModel model={base} />}
      <VoiceSection persona={persona} adapters={adapters} models={models} />
      <EditsSection persona={persona} adapters={adapters} models={models} />
    </>
  )
}
