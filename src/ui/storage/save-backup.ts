import { saveBlob } from '../design/files.ts'
import { client } from '../state/client.ts'

export async function saveBackup(passphrase: string | undefined, signal: AbortSignal): Promise<void> {
  const backup = await client.call('backup.export', { passphrase }, { signal })
  saveBlob(backup, `alcove-${new Date().toISOString().slice(0, 10)}.backup${passphrase ? '.age' : ''}`)
}
