import { ArrowLeft, Download, Ellipsis, NotebookText, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { NotebookNote } from '#documents/notebook/notebook.ts'
import { SourceCards } from '../chat/source-cards.tsx'
import { Button, IconButton } from '../design/button.tsx'
import { confirmDeletion } from '../design/confirm.tsx'
import { TextArea, TextField } from '../design/fields.tsx'
import { Row, Screen, Section } from '../design/layout.tsx'
import { Menu, MenuItem, MenuSeparator } from '../design/menu.tsx'
import { EmptyState, ErrorNote } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { Segmented } from '../design/toggles.tsx'
import { ProjectChoices } from '../history/project-actions.tsx'
import { Markdown } from '../markdown/markdown.tsx'
import { client } from '../state/client.ts'
import { navigate } from '../state/navigation.ts'
import { useShownProject } from '../state/screen-scope.ts'
import { useQuery } from '../state/use-query.ts'
import { exportNotes } from './export-notes.ts'
import styles from './notebook.module.css'
import { useAutosave } from './use-autosave.ts'

const MODES = [
  { value: 'read', label: 'Read' },
  { value: 'edit', label: 'Edit' },
] as const

const toList = (): void => navigate({ screen: 'notebook' })

export function NoteEditor({ id }: { id: string }): ReactNode {
  const { data: note, error } = useQuery('notebook.get', { id }, ['documents', 'notebook'])
  if (note && error?.code !== 'not-found') return <Editor note={note} />
  return (
    error && (
      <EmptyState
        icon={NotebookText}
        level="h1"
        title="This note is not here"
        actions={<Button onClick={toList}>Go to the notebook</Button>}
      >
        {error.code === 'not-found' ? 'It may have been deleted.' : error.message}
      </EmptyState>
    )
  )
}

function Editor({ note }: { note: NotebookNote }): ReactNode {
  const { id, citations, projectId = '' } = note
  const { title, markdown, saved, error, change, save } = useAutosave(note)
  const [mode, setMode] = useState<'read' | 'edit'>(note.markdown ? 'read' : 'edit')
  const projects = useQuery('projects.list', undefined, ['projects']).data ?? []
  useShownProject(note.projectId)
  async function remove(): Promise<void> {
    if (
      !(await confirmDeletion(`“${title || note.title}”`, 'The note is deleted. What it cites stays in your library.'))
    )
      return
    await save()
    await client.call('documents.remove', { id })
    toList()
  }
  const actions = (
    <>
      <Segmented label="Mode" value={mode} options={MODES} onChange={setMode} />
      <Menu trigger={<IconButton icon={Ellipsis} label="Options for this note" />}>
        <MenuItem
          icon={Download}
          onClick={() => exportNotes([{ ...note, title: title || note.title, markdown }]).catch(toastError)}
        >
          Export as Markdown
        </MenuItem>
        <ProjectChoices value={projectId} onChange={(next) => client.call('documents.move', { id, projectId: next })} />
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onClick={() => remove().catch(toastError)}>
          Delete
        </MenuItem>
      </Menu>
    </>
  )
  const project = projects.find((one) => one.id === projectId)
  const description = (
    <Row className={styles.trail}>
      <Button variant="ghost" size="small" icon={ArrowLeft} onClick={toList}>
        Notebook
      </Button>
      <span className="muted">
        {[project?.name, saved ? 'Saved' : error ? 'Not saved' : 'Saving…'].filter(Boolean).join(' · ')}
      </span>
    </Row>
  )
  return (
    <Screen title={title || note.title} actions={actions}>
      {description}
      <ErrorNote error={error} onRetry={save} />
      {mode === 'read' ? (
        <Markdown text={markdown} citations={citations} />
      ) : (
        <>
          <TextField
            label="Title"
            placeholder={note.title}
            value={title}
            maxLength={255}
            onChange={(next) => change({ title: next })}
          />
          <TextArea
            className={styles.text}
            label="Text"
            hint={`Markdown works: # for a heading, - for a list, ** for bold.${citations.length > 0 ? ' A number in brackets, such as [1], points to a source below.' : ''}`}
            rows={16}
            autoFocus={!note.markdown}
            value={markdown}
            onChange={(next) => change({ markdown: next })}
          />
        </>
      )}
      {citations.length > 0 && (
        <Section title="Sources">
          <SourceCards label="Sources" citations={citations} shown={markdown} />
        </Section>
      )}
    </Screen>
  )
}
