import { Download, Upload } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../design/button.tsx'
import { confirm } from '../design/confirm.tsx'
import { TextField } from '../design/fields.tsx'
import { pickFiles } from '../design/files.ts'
import { formatBytes, formatDateTime } from '../design/format.ts'
import { Card, CardList, Row, Section, Stack } from '../design/layout.tsx'
import { ListRow } from '../design/list-row.tsx'
import { ErrorNote, Notice } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { toast, toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { useQuery } from '../state/use-query.ts'
import { saveBackup } from './save-backup.ts'
import { useBrowserStorage } from './use-browser-storage.ts'

export function StorageScreen(): ReactNode {
  const { lastBackupAt, replaced = [] } = useQuery('storage.summary', undefined, ['profiles']).data?.profile ?? {}
  const storage = useBrowserStorage()
  const [passphrase, setPassphrase] = useState('')
  const backup = useAction((signal) => saveBackup(passphrase || undefined, signal))
  const restore = useAction(async (signal) => {
    const [file] = await pickFiles()
    const question = {
      title: 'Restore this backup?',
      description: 'It takes the place of this profile’s content. That is set aside until you delete it.',
      action: 'Restore',
    }
    if (!file || !(await confirm(question))) return
    await client.call('backup.restore', { file, passphrase }, { signal })
    toast('The backup is restored.')
  })
  async function drop(database: string): Promise<void> {
    if (await confirm({ title: 'Delete the data from before the restore?', action: 'Delete', danger: true }))
      await client.call('backup.dropReplaced', { database }).catch(toastError)
  }
  const running = [backup, restore].find(({ pending }) => pending)
  return (
    <>
      {storage && (
        <Section title="Space">
          <Progress
            label={`${formatBytes(storage.usage)} used`}
            detail={`of ${formatBytes(storage.quota)}`}
            value={storage.usage / (storage.quota || 1)}
          />
          <Notice tone={storage.persisted ? 'accent' : 'warning'}>
            {storage.persisted
              ? 'The browser has agreed to keep this data until you delete it.'
              : 'The browser may clear this data if the disk fills up. Installing Alcove makes that less likely; a backup makes it harmless.'}
          </Notice>
        </Section>
      )}
      <Section
        title="Backup"
        description={`One file with this profile’s documents, chats, memories and personas. ${lastBackupAt ? `Last made ${formatDateTime(lastBackupAt)}.` : 'None has been made yet.'}`}
      >
        <Card>
          <Stack>
            <TextField
              label="Passphrase"
              type="password"
              autoComplete="new-password"
              hint="Optional. It encrypts the backup, and cannot be recovered."
              value={passphrase}
              onChange={setPassphrase}
            />
            <Row>
              <Button variant="primary" icon={Download} pending={backup.pending} onClick={() => backup.run()}>
                Make a backup
              </Button>
              <Button icon={Upload} pending={restore.pending} onClick={() => restore.run()}>
                Restore
              </Button>
              {running && (
                <Button variant="ghost" onClick={running.cancel}>
                  Cancel
                </Button>
              )}
            </Row>
            <ErrorNote error={backup.error ?? restore.error} />
          </Stack>
        </Card>
        {replaced.length > 0 && (
          <CardList>
            {replaced.map(({ database, at }) => (
              <ListRow
                key={database}
                title={`Your data from before the restore of ${formatDateTime(at)}`}
                actions={
                  <>
                    <Button size="small" onClick={() => client.call('backup.goBack', { database }).catch(toastError)}>
                      Go back to it
                    </Button>
                    <Button size="small" variant="danger" onClick={() => drop(database)}>
                      Delete
                    </Button>
                  </>
                }
              />
            ))}
          </CardList>
        )}
      </Section>
    </>
  )
}
