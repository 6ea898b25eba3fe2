import { Pencil, Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ProjectRow } from '#storage/tables/chats.ts'
import { Button, IconButton } from '../design/button.tsx'
import { CardList, Section } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { ABOUT_PROJECTS, deleteProject, ProjectDialog } from '../history/project-actions.tsx'
import { useQuery } from '../state/use-query.ts'

export function ProjectSettings(): ReactNode {
  const projects = useQuery('projects.list', undefined, ['projects']).data ?? []
  const [naming, setNaming] = useState<{ project?: ProjectRow }>()
  return (
    <Section
      title="Projects"
      description={ABOUT_PROJECTS}
      actions={
        <Button icon={Plus} onClick={() => setNaming({})}>
          New project
        </Button>
      }
    >
      {projects.length > 0 && (
        <CardList>
          {projects.map((project) => (
            <ListRow
              key={project.id}
              title={project.name}
              actions={
                <>
                  <IconButton icon={Pencil} label={`Rename ${project.name}`} onClick={() => setNaming({ project })} />
                  <IconButton icon={Trash2} label={`Delete ${project.name}`} onClick={() => deleteProject(project)} />
                </>
              }
            />
          ))}
        </CardList>
      )}
      {naming && <ProjectDialog {...naming} onClose={() => setNaming(undefined)} />}
    </Section>
  )
}
