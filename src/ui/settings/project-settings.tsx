import { Pencil, Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, IconButton } from '../design/button.tsx'
import { confirmDeletion } from '../design/confirm.tsx'
import { CardList, Section } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { TextDialog } from '../design/text-dialog.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'

export function ProjectSettings(): ReactNode {
  const projects = useQuery('projects.list', undefined, ['projects']).data ?? []
  const [naming, setNaming] = useState<{ id?: string; name: string }>()
  async function remove(id: string, name: string): Promise<void> {
    const loss = 'Its chats, documents and memories stay, outside any project.'
    if (await confirmDeletion(name, loss)) await client.call('projects.remove', { id }).catch(toastError)
  }
  const save = (name: string): Promise<unknown> =>
    naming?.id ? client.call('projects.rename', { id: naming.id, name }) : client.call('projects.create', { name })
  return (
    <Section
      title="Projects"
      description="A project groups chats, documents and memories. What is said in one does not reach another."
      actions={
        <Button icon={Plus} onClick={() => setNaming({ name: '' })}>
          New project
        </Button>
      }
    >
      {projects.length > 0 && (
        <CardList>
          {projects.map(({ id, name }) => (
            <ListRow
              key={id}
              title={name}
              actions={
                <>
                  <IconButton icon={Pencil} label={`Rename ${name}`} onClick={() => setNaming({ id, name })} />
                  <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => remove(id, name)} />
                </>
              }
            />
          ))}
        </CardList>
      )}
      {naming && (
        <TextDialog
          title={naming.id ? 'Rename project' : 'New project'}
          label="Name"
          initial={naming.name}
          action="Save"
          onSubmit={save}
          onClose={() => setNaming(undefined)}
        />
      )}
    </Section>
  )
}
