import { Download, Upload } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { AlcoveError } from '#shared/errors.ts'
import { Button } from '../design/button.tsx'
import { confirm } from '../design/confirm.tsx'
import { TextField } from '../design/fields.tsx'
import { pickFiles } from '../design/files.ts'
import { Card, Row, Stack } from '../design/layout.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { toast } from '../design/toast.tsx'
import { Checkbox } from '../design/toggles.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { saveBackup } from './save-backup.ts'

const RESTORE = {
  title: 'Restore this backup?',
  description: 'It takes the place of this profile’s content. That is set aside until you delete it.',
  action: 'Restore',
}
const UNCONFIRMED = 'The two passphrases differ. Type the same one twice, or show it, since a slip would lock you out.'

export function BackupCard(): ReactNode {
  const [{ passphrase, again, isShown }, setEntry] = useState({ passphrase: '', again: '', isShown: false })

  async function backUp(signal: AbortSignal): Promise<void> {
    if (passphrase && !isShown && again !== passphrase) throw new AlcoveError('invalid-input', UNCONFIRMED)
    await saveBackup(passphrase || undefined, signal)
  }

  async function restore(signal: AbortSignal): Promise<void> {
    const [file] = await pickFiles()
    if (!file || !(await confirm(RESTORE))) return
    await client.call('backup.restore', { file, passphrase }, { signal })
    toast('The backup is restored.')
  }

  const [backup, restoring] = [useAction(backUp), useAction(restore)]
  const running = [backup, restoring].find(({ pending }) => pending)
  function clearErrors(): void {
    for (const action of [backup, restoring]) action.clearError()
  }
  function change(next: { passphrase: string } | { again: string } | { isShown: boolean }): void {
    setEntry((entry) => ({ ...entry, ...next }))
    clearErrors()
  }
  function start(action: typeof backup): void {
    clearErrors()
    void action.run()
  }
  return (
    <Card>
      <Stack>
        <TextField
          label="Passphrase"
          type={isShown ? 'text' : 'password'}
          autoComplete={isShown ? 'off' : 'new-password'}
          spellCheck={false}
          hint="Optional. It encrypts the backup, and cannot be recovered."
          value={passphrase}
          onChange={(next) => change({ passphrase: next })}
        />
        {passphrase && !isShown && (
          <TextField
            label="Type it again"
            type="password"
            autoComplete="new-password"
            hint="Only to make a backup."
            value={again}
            onChange={(next) => change({ again: next })}
          />
        )}
        <Checkbox label="Show what I type" checked={isShown} onChange={(next) => change({ isShown: next })} />
        <Row>
          <Button variant="primary" icon={Download} pending={backup.pending} onClick={() => start(backup)}>
            Make a backup
          </Button>
          <Button icon={Upload} pending={restoring.pending} onClick={() => start(restoring)}>
            Restore
          </Button>
          {running && (
            <Button variant="ghost" onClick={running.cancel}>
              Cancel
            </Button>
          )}
        </Row>
        <ErrorNote error={backup.error ?? restoring.error} />
      </Stack>
    </Card>
  )
}
