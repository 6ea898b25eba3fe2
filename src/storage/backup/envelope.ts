import { Decrypter, Encrypter } from 'age-encryption'
import { AlcoveError } from '#shared/errors.ts'
import { BACKUP_FORMAT } from './format.ts'

const AGE_HEADER = 'age-encryption.org/v1'

/** A standard age file, which the `age` command opens too. */
export async function encrypt(backup: Blob, passphrase: string): Promise<Blob> {
  const encrypter = new Encrypter()
  encrypter.setPassphrase(passphrase)
  return new Response(await encrypter.encrypt(backup.stream())).blob()
}

/** A backup's own bytes, whether or not it was encrypted. */
export async function unwrap(file: Blob, passphrase: string | undefined): Promise<ReadableStream<Uint8Array>> {
  const head = await file.slice(0, 256).text()
  if (head.startsWith(`{"format":"${BACKUP_FORMAT}"`)) return file.stream()
  if (!head.startsWith(AGE_HEADER))
    throw new AlcoveError('unsupported-file', 'That file is not an Alcove backup. Nothing was changed.')
  if (!head.includes('\n--- '))
    throw new AlcoveError('damaged-file', 'The backup is damaged or was cut short. Nothing was changed.')
  if (!passphrase) throw new AlcoveError('password-required', 'This backup is encrypted. Enter its passphrase.')
  const decrypter = new Decrypter()
  decrypter.addPassphrase(passphrase)
  return decrypter.decrypt(file.stream()).catch((cause: unknown) => {
    throw new AlcoveError('wrong-password', 'That passphrase does not open this backup. Nothing was changed.', {
      cause,
    })
  })
}
