import { FilePlus, FolderPlus, FolderSync, Library, SearchX } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import { filteredBy, WHOLE_PROFILE } from '#shared/scope.ts'
import { Button } from '../design/button.tsx'
import { pickFiles } from '../design/files.ts'
import { Screen } from '../design/layout.tsx'
import { EmptyState, ErrorNote } from '../design/notes.tsx'
import { FolderList } from '../folder/folder-list.tsx'
import { CAN_WATCH, pickFolder, pickFolderToWatch } from '../folder/pick-folder.ts'
import { NewOverview } from '../overview/new-overview.tsx'
import { useShownProject } from '../state/screen-scope.ts'
import { useQuery } from '../state/use-query.ts'
import { addSamples } from '../welcome/samples.ts'
import { addFilesHere } from './add-files.ts'
import { AddingFiles } from './adding-files.tsx'
import { arrange, NO_FILTERS, named, type Sort } from './arrange.ts'
import { DocumentList } from './document-list.tsx'
import { LibraryToolbar } from './library-toolbar.tsx'
import { SamplesNotice } from './samples-notice.tsx'
import { SearchResults } from './search-results.tsx'
import { useFilters } from './use-filters.ts'

export function LibraryScreen(): ReactNode {
  const { data: documents, error } = useQuery('documents.list', { scope: WHOLE_PROFILE }, ['documents'], {
    sliced: true,
  })
  const projects = useQuery('projects.list', undefined, ['projects']).data
  const [query, setQuery] = useState('')
  const [sort, setSort] = useState<Sort>('Newest')
  const filtering = useFilters(documents, projects)
  const { project, kind, tag } = filtering.filters
  useShownProject(project || undefined)
  const typed = query.trim()
  const filtered = useMemo(
    () => arrange(documents ?? [], { project, kind, tag }, sort),
    [documents, project, kind, tag, sort],
  )
  const listed = useMemo(() => (typed ? named(filtered, typed) : filtered), [filtered, typed])
  const actions = (
    <>
      {CAN_WATCH ? (
        <Button icon={FolderSync} onClick={pickFolderToWatch}>
          Watch a folder
        </Button>
      ) : (
        <Button icon={FolderPlus} onClick={pickFolder}>
          Add a folder
        </Button>
      )}
      <Button variant="primary" icon={FilePlus} onClick={async () => addFilesHere(await pickFiles({ multiple: true }))}>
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
      <NewOverview scope={filteredBy(project)} />
      <FolderList scope={filteredBy(project)} />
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
        <>
          <SamplesNotice documents={documents} />
          <LibraryToolbar query={query} onQuery={setQuery} {...filtering} />
          {listed.length > 0 && (
            <DocumentList documents={listed} projects={projects} sort={sort} onSort={setSort} framed={typed !== ''} />
          )}
          {typed && (
            <SearchResults
              scope={filteredBy(project)}
              documentIds={kind || tag ? filtered.map(({ id }) => id) : undefined}
              typed={typed}
              hasNamed={listed.length > 0}
            />
          )}
          {!typed && listed.length === 0 && (
            <EmptyState
              icon={SearchX}
              title="No document fits"
              actions={<Button onClick={() => filtering.change(NO_FILTERS)}>Clear the filters</Button>}
            />
          )}
        </>
      )}
    </Screen>
  )
}
