import { FilePlus, FolderPlus, Library } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { filteredBy, WHOLE_PROFILE } from '#shared/scope.ts'
import { UNWANTED_PATH } from '#shared/unwanted-path.ts'
import { Button } from '../design/button.tsx'
import { SearchField, Select } from '../design/fields.tsx'
import { pickFiles } from '../design/files.ts'
import { Row, Screen } from '../design/layout.tsx'
import { EmptyState, ErrorNote } from '../design/notes.tsx'
import { VirtualList } from '../design/virtual-list.tsx'
import { useShownProject } from '../state/screen-scope.ts'
import { useQuery } from '../state/use-query.ts'
import { addSamples } from '../welcome/samples.ts'
import { addFilesHere } from './add-files.ts'
import { AddingFiles } from './adding-files.tsx'
import { DocumentItem } from './document-item.tsx'
import styles from './library.module.css'
import { SearchResults } from './search-results.tsx'

export function LibraryScreen(): ReactNode {
  const { data: documents, error } = useQuery('documents.list', { scope: WHOLE_PROFILE }, ['documents'], {
    sliced: true,
  })
  const projects = useQuery('projects.list', undefined, ['projects']).data ?? []
  const [query, setQuery] = useState('')
  const [project, setProject] = useState('')
  useShownProject(project || undefined)
  const listed = documents?.filter(({ projectId }) => !project || projectId === project).toReversed() ?? []
  async function pick(folder: boolean): Promise<void> {
    const files = await pickFiles({ multiple: true, folder })
    await addFilesHere(files.filter(({ webkitRelativePath }) => !UNWANTED_PATH.test(webkitRelativePath)))
  }
  const actions = (
    <>
      <Button icon={FolderPlus} onClick={() => pick(true)}>
        Add a folder
      </Button>
      <Button variant="primary" icon={FilePlus} onClick={() => pick(false)}>
        Add documents
      </Button>
    </>
  )
  return (
    <Screen
      title="Library"
      description="What Alcove answers from. It is stored in this browser alone."
      actions={actions}
    >
      <ErrorNote error={error} />
      <AddingFiles />
      {documents?.length === 0 && (
        <EmptyState
          icon={Library}
          title="No documents yet"
          actions={<Button onClick={addSamples}>Add the samples</Button>}
        >
          Drop files, folders or zips anywhere in this window, or paste text.
        </EmptyState>
      )}
      {documents && documents.length > 0 && (
        <Row>
          <SearchField
            className={styles.search}
            label="Search inside your documents"
            value={query}
            onChange={setQuery}
          />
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
      {query.trim() ? (
        <SearchResults scope={filteredBy(project)} query={query} />
      ) : (
        listed.length > 0 && (
          <VirtualList label="Documents" items={listed} keyOf={({ id }) => id}>
            {(document) => <DocumentItem document={document} projects={projects} />}
          </VirtualList>
        )
      )}
    </Screen>
  )
}
