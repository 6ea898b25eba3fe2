import { Drama, Plus, Upload } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../design/button.tsx'
import { pickFiles } from '../design/files.ts'
import { CardList, Screen } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { EmptyState, ErrorNote } from '../design/notes.tsx'
import { TextDialog } from '../design/text-dialog.tsx'
import { cardAsLine } from '../markdown/card-markup.ts'
import { client } from '../state/client.ts'
import { navigate, openChat } from '../state/navigation.ts'
import { useAction } from '../state/use-action.ts'
import { useQuery } from '../state/use-query.ts'
import { Avatar } from './avatar.tsx'
import { PersonaEditor } from './persona-editor.tsx'

export function PersonasScreen({ id }: { id?: string }): ReactNode {
  const { data: personas, error } = useQuery('personas.list', undefined, ['personas'])
  const [naming, setNaming] = useState(false)
  const edit = (persona: { id: string }): void => navigate({ screen: 'personas', id: persona.id })
  const chat = useAction(async (_, personaId: string) =>
    openChat((await client.call('chats.create', { personaId })).id),
  )
  const importing = useAction(async () => {
    for (const file of await pickFiles({ accept: '.png,.json,.charx,.jpg,.jpeg', multiple: true }))
      await client.call('personas.import', { file })
  })
  const edited = personas?.find((persona) => persona.id === id)
  if (edited) return <PersonaEditor key={edited.id} persona={edited} />
  const actions = (
    <>
      <Button icon={Upload} pending={importing.pending} onClick={() => importing.run()}>
        Import a card
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => setNaming(true)}>
        New persona
      </Button>
    </>
  )
  return (
    <Screen
      title="Personas"
      description="Characters with a voice, a world and a memory of their own."
      actions={actions}
    >
      <ErrorNote error={error ?? importing.error ?? chat.error} />
      {personas?.length === 0 && (
        <EmptyState icon={Drama} title="No personas">
          Make one, or import a character card.
        </EmptyState>
      )}
      {personas && personas.length > 0 && (
        <CardList aria-label="Personas">
          {personas.map((persona) => (
            <ListRow
              key={persona.id}
              leading={<Avatar id={persona.id} name={persona.name} />}
              title={persona.name}
              detail={<p className="truncate">{cardAsLine(persona.manner || persona.description, persona.name)}</p>}
              actions={
                <>
                  <Button size="small" onClick={() => edit(persona)}>
                    Edit
                  </Button>
                  <Button size="small" onClick={() => chat.run(persona.id)}>
                    Chat
                  </Button>
                </>
              }
            />
          ))}
        </CardList>
      )}
      {naming && (
        <TextDialog
          title="New persona"
          label="Name"
          action="Create"
          onClose={() => setNaming(false)}
          onSubmit={(name) => client.call('personas.create', { name }).then(edit)}
        />
      )}
    </Screen>
  )
}
