import { Ellipsis, Folder, FolderOpen, Pencil, Plus, SquarePen, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ProjectRow } from '#storage/tables/chats.ts'
import { startChat } from '../chat/new-chat.ts'
import { IconButton } from '../design/button.tsx'
import { Menu, MenuItem } from '../design/menu.tsx'
import styles from './chat-list.module.css'
import { deleteProject, ProjectDialog } from './project-actions.tsx'

export function ProjectsHeading(): ReactNode {
  const [naming, setNaming] = useState(false)
  return (
    <div className={styles.heading}>
      <h2>Projects</h2>
      <IconButton icon={Plus} size="small" label="Add a project" onClick={() => setNaming(true)} />
      {naming && <ProjectDialog onClose={() => setNaming(false)} />}
    </div>
  )
}

interface ProjectItemProps {
  project: ProjectRow
  isUnfolded: boolean
  onToggle(): void
}

export function ProjectItem({ project, isUnfolded, onToggle }: ProjectItemProps): ReactNode {
  const [naming, setNaming] = useState(false)
  const { id, name } = project
  return (
    <div className={styles.item}>
      <button type="button" className={styles.project} aria-expanded={isUnfolded} onClick={onToggle}>
        {isUnfolded ? <FolderOpen /> : <Folder />}
        <bdi className="truncate">{name}</bdi>
      </button>
      <Menu
        trigger={<IconButton className={styles.options} icon={Ellipsis} size="small" label={`Options for ${name}`} />}
      >
        <MenuItem icon={Pencil} onClick={() => setNaming(true)}>
          Rename
        </MenuItem>
        <MenuItem icon={Trash2} danger onClick={() => deleteProject(project)}>
          Delete
        </MenuItem>
      </Menu>
      <IconButton
        icon={SquarePen}
        size="small"
        label={`Start a chat in ${name}`}
        onClick={() => startChat({ projectId: id, everyProject: undefined, documentIds: undefined })}
      />
      {naming && <ProjectDialog project={project} onClose={() => setNaming(false)} />}
    </div>
  )
}
