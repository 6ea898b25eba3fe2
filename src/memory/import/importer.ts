import { hasCode } from '#shared/errors.ts'
import type { Exclusive } from '#shared/exclusive.ts'
import type { Database } from '#storage/database.ts'
import type { ImportReport } from './import-chats.ts'

export interface ImportProgress {
  name: string
  stage: 'reading' | 'indexing'
  fraction: number
}

export interface Importer {
  /** Resolves when the chats can be recalled. */
  add(file: File, signal: AbortSignal): Promise<ImportReport>
  /** Goes on with any import that a closed tab left unfinished. */
  resume(signal: AbortSignal): Promise<void>
  progress(): ImportProgress | undefined
}

type MakeRecallable = (characters: number, signal: AbortSignal, onProgress: (fraction: number) => void) => Promise<void>

export function createImporter(
  { db, now, exclusive, onProgress }: { db: Database; exclusive: Exclusive; now(): number; onProgress(): void },
  makeRecallable: MakeRecallable,
): Importer {
  let progress: ImportProgress | undefined
  const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> => exclusive(`importing ${db.name}`, work)

  async function run(id: string, file: File, signal: AbortSignal): Promise<ImportReport> {
    const reportOn = (stage: ImportProgress['stage']) => (fraction: number) => {
      progress = { name: file.name, stage, fraction }
      onProgress()
    }
    try {
      const { importChats } = await import('./import-chats.ts')
      const { characters, ...report } = await importChats(db, file, {
        now: now(),
        signal,
        onProgress: reportOn('reading'),
      }).finally(() => db.imports.delete(id))
      await makeRecallable(characters, signal, reportOn('indexing'))
      return report
    } finally {
      progress = undefined
      onProgress()
    }
  }

  return {
    progress: () => progress,
    add: (file, signal) =>
      inTurn(async () => {
        const id = crypto.randomUUID()
        // Without room for a copy the import still works. It just cannot go on by itself after a restart.
        await db.imports
          .add({ id, name: file.name, blob: file })
          .catch((error) => hasCode(error, 'storage-full') || Promise.reject(error))
        return run(id, file, signal)
      }),
    resume: async (signal) => {
      if ((await db.imports.count()) === 0) return
      await inTurn(async () => {
        for (const { id, name, blob } of await db.imports.toArray()) await run(id, new File([blob], name), signal)
      })
    },
  }
}
