import { Ellipsis, Folder, FolderSync, FolderX, RefreshCw, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { FolderStatus } from '#documents/folder/folders.ts'
import type { Scope } from '#shared/scope.ts'
import { Button, IconButton } from '../design/button.tsx'
import { confirm } from '../design/confirm.tsx'
import { formatCount } from '../design/format.ts'
import { CardList } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { Menu, MenuItem, MenuSeparator } from '../design/menu.tsx'
import { Notice } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useQuery } from '../state/use-query.ts'
import { checkFolder } from './add-folder.ts'
import styles from './folder.module.css'
import { pickFolder } from './pick-folder.ts'

const MOST_UNREAD_SHOWN = 50

export function FolderList({ scope }: { scope: Scope }): ReactNode {
  const topics = ['folders', 'folderHandles', 'folderActivity', 'documents'] as const
  const { data: folders = [] } = useQuery('folders.list', { scope }, topics)
  if (folders.length === 0) return null
  return (
    <CardList aria-label="Folders">
      {folders.map((folder) => (
        <FolderItem key={folder.id} folder={folder} />
      ))}
    </CardList>
  )
}

function FolderItem({ folder }: { folder: FolderStatus }): ReactNode {
  const { id, name, watched, documentCount, progress, error, unread } = folder
  const documents = formatCount(documentCount, 'document')
  const watching = error ? 'not up to date' : 'watched for changes'
  const state = watched ? watching : 'add it again to take in changes'
  const check = (): Promise<void> => checkFolder(id).catch(toastError)
  async function removeAll(): Promise<void> {
    const description = `Alcove’s copies of its ${documents} are deleted. The folder itself is not touched.`
    if (await confirm({ title: `Remove “${name}”?`, description, action: 'Remove', danger: true }))
      await client.call('folders.remove', { id, withDocuments: true })
  }
  const actions = (
    <>
      <Button size="small" icon={RefreshCw} disabled={progress !== undefined} onClick={watched ? check : pickFolder}>
        {watched ? 'Check now' : 'Add again'}
      </Button>
      <Menu trigger={<IconButton icon={Ellipsis} label={`Options for the folder ${name}`} />}>
        <MenuItem icon={FolderX} onClick={() => client.call('folders.remove', { id }).catch(toastError)}>
          Stop following, and keep its documents
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onClick={() => removeAll().catch(toastError)}>
          Remove it and its documents
        </MenuItem>
      </Menu>
    </>
  )
  return (
    <ListRow
      leading={watched ? <FolderSync size={20} /> : <Folder size={20} />}
      title={<bdi>{name}</bdi>}
      detail={`${documents} · ${state}`}
      actions={actions}
    >
      {progress && (
        <Progress
          label={`Reading file ${progress.done + 1} of ${progress.total}`}
          value={progress.done / progress.total}
        />
      )}
      {error && error.code !== 'permission-needed' && <Notice tone="warning">{error.message}</Notice>}
      {unread.length > 0 && (
        <details className={styles.unread}>
          <summary>{formatCount(unread.length, 'file was', 'files were')} not read</summary>
          <ul>
            {unread.slice(0, MOST_UNREAD_SHOWN).map(({ path, error: { message } }) => (
              <li key={path}>
                <bdi>{path}</bdi>
                <span className="muted">{message}</span>
              </li>
            ))}
            {unread.length > MOST_UNREAD_SHOWN && (
              <li className="muted">and {unread.length - MOST_UNREAD_SHOWN} more</li>
            )}
          </ul>
        </details>
      )}
    </ListRow>
  )
}
