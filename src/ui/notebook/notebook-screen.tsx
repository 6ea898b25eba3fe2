import { Download, NotebookText, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { NotebookNote } from '#documents/notebook/notebook.ts'
import { fold, words } from '#language/words.ts'
import { filteredBy, inProject } from '#shared/scope.ts'
import { replaceCitationMarks, unescapeMarkdown } from '#shared/text/markdown.ts'
import { Button } from '../design/button.tsx'
import { SearchField, Select } from '../design/fields.tsx'
import { formatCount, formatDate } from '../design/format.ts'
import { Row, Screen } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { Badge, EmptyState, ErrorNote } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { VirtualList } from '../design/virtual-list.tsx'
import { client } from '../state/client.ts'
import { navigate } from '../state/navigation.ts'
import { hrefOf } from '../state/routes.ts'
import { useShownProject } from '../state/screen-scope.ts'
import { useQuery } from '../state/use-query.ts'
import { exportNotes } from './export-notes.ts'
import { NoteEditor } from './note-editor.tsx'
import styles from './notebook.module.css'

const EXCERPT_CHARACTERS = 300

export function NotebookScreen({ id }: { id?: string }): ReactNode {
  return id === undefined ? <NoteList /> : <NoteEditor key={id} id={id} />
}

function NoteList(): ReactNode {
  const [query, setQuery] = useState('')
  const [project, setProject] = useState('')
  useShownProject(project || undefined)
  const projects = useQuery('projects.list', undefined, ['projects']).data ?? []
  const { data: notes, error } = useQuery('notebook.list', { scope: filteredBy(project) }, ['documents', 'notebook'], {
    keepPrevious: true,
  })
  const wanted = words(query)
  const listed = notes?.filter((note) => hasAll(note, wanted)) ?? []
  async function create(): Promise<void> {
    const { id } = await client.call('notebook.add', { scope: inProject(project || undefined), markdown: '' })
    navigate({ screen: 'notebook', id })
  }
  const actions = (
    <>
      {listed.length > 0 && (
        <Button icon={Download} onClick={() => exportNotes(listed).catch(toastError)}>
          Export
        </Button>
      )}
      <Button variant="primary" icon={Plus} onClick={() => create().catch(toastError)}>
        New note
      </Button>
    </>
  )
  return (
    <Screen
      title="Notebook"
      description="What you have saved and written. Alcove searches it with your documents."
      actions={actions}
    >
      <ErrorNote error={error} />
      {notes?.length === 0 && !project ? (
        <EmptyState icon={NotebookText} title="Your notebook is empty">
          Save an answer, a table or a draft from a chat, or a quote from a source. It keeps its citations.
        </EmptyState>
      ) : (
        <Row>
          <SearchField className={styles.search} label="Find a note" value={query} onChange={setQuery} />
          {projects.length > 0 && (
            <Select
              label="Project"
              hideLabel
              value={project}
              onChange={setProject}
              options={[
                { value: '', label: 'All projects' },
                ...projects.map(({ id, name }) => ({ value: id, label: name })),
              ]}
            />
          )}
        </Row>
      )}
      {listed.length === 0 && (query || project) && <p className="muted">No note matches.</p>}
      {listed.length > 0 && (
        <VirtualList label="Notes" items={listed} keyOf={({ id }) => id}>
          {(note) => <NoteItem note={note} project={projects.find(({ id }) => id === note.projectId)?.name} />}
        </VirtualList>
      )}
    </Screen>
  )
}

function hasAll({ title, markdown }: NotebookNote, wanted: string[]): boolean {
  const text = wanted.length > 0 ? fold(`${title}\n${markdown}`) : ''
  return wanted.every((word) => text.includes(word))
}

function NoteItem({ note, project }: { note: NotebookNote; project?: string }): ReactNode {
  const { id, title, markdown, citations, updatedAt } = note
  const opening = replaceCitationMarks(markdown.slice(0, EXCERPT_CHARACTERS), citations.length, () => '')
  const facts = [formatDate(updatedAt), citations.length > 0 && formatCount(citations.length, 'citation')]
  return (
    <ListRow
      as="div"
      leading={<NotebookText size={20} />}
      title={
        <>
          <a className={styles.link} dir="auto" href={hrefOf({ screen: 'notebook', id })}>
            {title}
          </a>
          {project && <Badge>{project}</Badge>}
        </>
      }
      detail={facts.filter(Boolean).join(' · ')}
    >
      <p className="truncate muted" dir="auto">
        {unescapeMarkdown(opening.replace(/^\s*- |(?<!\\)(?:[*`|#>]|-{3,})/gm, ''))}
      </p>
    </ListRow>
  )
}
