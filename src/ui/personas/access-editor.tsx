import { type ReactNode, useState } from 'react'
import { WHOLE_PROFILE } from '#shared/scope.ts'
import type { PersonaAccess } from '#storage/tables/personas.ts'
import { Button } from '../design/button.tsx'
import { TextField } from '../design/fields.tsx'
import { formatCount } from '../design/format.ts'
import { Card, Row, Section, Stack } from '../design/layout.tsx'
import { Checkbox, Switch } from '../design/toggles.tsx'
import { DocumentPicker } from '../library/document-picker.tsx'
import { useQuery } from '../state/use-query.ts'

export function AccessEditor({
  access,
  onChange,
}: {
  access: PersonaAccess
  onChange: (change: Partial<PersonaAccess>) => void
}): ReactNode {
  const { userName, seesProfileMemories, projectIds } = access
  const documents = useQuery('documents.list', { scope: WHOLE_PROFILE }, ['documents']).data
  // One that was removed could be neither seen nor unticked.
  const documentIds = access.documentIds.filter((chosen) => documents?.some(({ id }) => id === chosen) ?? true)
  const projects = useQuery('projects.list', undefined, ['projects']).data ?? []
  const [picking, setPicking] = useState(false)
  return (
    <Section title="What it knows of you" description="None of this goes into an exported card.">
      <Card>
        <TextField label="What it calls you" value={userName} onChange={(next) => onChange({ userName: next })} />
        <Switch
          label="It sees your general memories"
          hint="What you tell it stays with it either way."
          checked={seesProfileMemories}
          onChange={(next) => onChange({ seesProfileMemories: next })}
        />
        <Stack>
          {projects.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={`It answers from the documents of ${name}`}
              checked={projectIds.includes(id)}
              onChange={(on) =>
                onChange({ projectIds: on ? [...projectIds, id] : projectIds.filter((other) => other !== id) })
              }
            />
          ))}
          <Row>
            <Button size="small" onClick={() => setPicking(true)}>
              Attach documents
            </Button>
            <span className="muted">{formatCount(documentIds.length, 'document')} attached</span>
          </Row>
        </Stack>
      </Card>
      {picking && (
        <DocumentPicker
          value={documentIds}
          onChange={(ids = []) => onChange({ documentIds: ids })}
          onClose={() => setPicking(false)}
        />
      )}
    </Section>
  )
}
