import { Pencil, Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, IconButton } from '../design/button.tsx'
import { confirmDeletion } from '../design/confirm.tsx'
import { CardList, Section } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { Badge } from '../design/notes.tsx'
import { TextDialog } from '../design/text-dialog.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'

export function ProfileSettings(): ReactNode {
  const { profiles = [], activeId } = useQuery('profiles.list', undefined, ['profiles']).data ?? {}
  const [naming, setNaming] = useState(false)
  const [renaming, setRenaming] = useState<{ id: string; name: string }>()
  async function remove(id: string, name: string): Promise<void> {
    const loss = 'All of its documents, chats and memories are deleted for good.'
    if (await confirmDeletion(name, loss)) await client.call('profiles.remove', { id }).catch(toastError)
  }
  return (
    <Section
      title="Profiles"
      description="For several people on one browser. Each has data of its own, but no password."
      actions={
        <Button icon={Plus} onClick={() => setNaming(true)}>
          New profile
        </Button>
      }
    >
      <CardList>
        {profiles.map(({ id, name }) => (
          <ListRow
            key={id}
            title={
              <>
                {name}
                {id === activeId && <Badge tone="accent">In use</Badge>}
              </>
            }
            actions={
              <>
                {id !== activeId && (
                  <Button size="small" onClick={() => client.call('profiles.activate', { id }).catch(toastError)}>
                    Switch
                  </Button>
                )}
                <IconButton icon={Pencil} label={`Rename ${name}`} onClick={() => setRenaming({ id, name })} />
                {id !== activeId && (
                  <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => remove(id, name)} />
                )}
              </>
            }
          />
        ))}
      </CardList>
      {naming && (
        <TextDialog
          title="New profile"
          label="Name"
          action="Create and switch"
          onSubmit={(name) => client.call('profiles.create', { name })}
          onClose={() => setNaming(false)}
        />
      )}
      {renaming && (
        <TextDialog
          title="Rename profile"
          label="Name"
          initial={renaming.name}
          action="Save"
          onSubmit={(name) => client.call('profiles.rename', { id: renaming.id, name })}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </Section>
  )
}
