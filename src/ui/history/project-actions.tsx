import type { ReactNode } from 'react'
import type { ProjectRow } from '#storage/tables/chats.ts'
import { changeNewChat, newChat } from '../chat/new-chat.ts'
import { confirmDeletion } from '../design/confirm.tsx'
import { MenuChoices, MenuGroup } from '../design/menu.tsx'
import { TextDialog } from '../design/text-dialog.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'

export const ABOUT_PROJECTS =
  'A project groups chats, documents and memories. What is said in one does not reach another.'

/** Renames a project, or makes one. */
export function ProjectDialog({ project, onClose }: { project?: ProjectRow; onClose(): void }): ReactNode {
  const save = (name: string): Promise<unknown> =>
    project ? client.call('projects.rename', { id: project.id, name }) : client.call('projects.create', { name })
  return (
    <TextDialog
      title={project ? 'Rename project' : 'New project'}
      description={project ? undefined : ABOUT_PROJECTS}
      label="Name"
      initial={project?.name}
      action="Save"
      onSubmit={save}
      onClose={onClose}
    />
  )
}

export async function deleteProject({ id, name }: ProjectRow): Promise<void> {
  const loss = 'Its chats, documents and memories stay, outside any project.'
  if (!(await confirmDeletion(name, loss))) return
  if (newChat.get().projectId === id) changeNewChat({ projectId: undefined })
  await client.call('projects.remove', { id }).catch(toastError)
}

interface ProjectChoicesProps {
  /** The ticked one's id, or an empty one for "No project". Left out: none is ticked. */
  value?: string
  onChange(projectId: string | undefined): Promise<unknown>
}

/** The part of a menu that moves something to a project, if there are any. */
export function ProjectChoices({ value, onChange }: ProjectChoicesProps): ReactNode {
  const projects = useQuery('projects.list', undefined, ['projects']).data ?? []
  if (projects.length === 0) return null
  return (
    <MenuGroup label="Project">
      <MenuChoices
        value={value}
        options={[{ value: '', label: 'No project' }, ...projects.map(({ id, name }) => ({ value: id, label: name }))]}
        onChange={(next) => onChange(next || undefined).catch(toastError)}
      />
    </MenuGroup>
  )
}
