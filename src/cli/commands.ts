import { once } from 'node:events'
import { stat } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { type Command, DEFAULT_PORT } from './command-line.ts'
import { CommandError } from './errors.ts'
import { modelCacheFolder } from './mirror/cache-folder.ts'
import { createMirror } from './mirror/mirror.ts'
import { modelsToPull, type PullOptions, pullModel } from './pull.ts'
import { statFile } from './send-file.ts'
import { startServer } from './server.ts'

type Arguments<Name> = Extract<Command, { name: Name }>

/** Serves until `signal` aborts. */
export async function serve(
  { port, models }: Arguments<'serve'>,
  appFolder: string,
  signal: AbortSignal,
): Promise<void> {
  if (!(await statFile(join(appFolder, 'index.html')))) {
    throw new CommandError(`The built app is missing from ${appFolder}. Run "npm run build", or install Alcove again.`)
  }
  if (models && !(await stat(models).catch(() => undefined))?.isDirectory()) {
    throw new CommandError(`There is no folder ${resolve(models)}. Fill one with: alcove pull --models "${models}"`)
  }
  const mirror = createMirror({ folder: resolve(models ?? modelCacheFolder()), downloads: !models })
  const server = await startServer({ port, appFolder, mirror, onProblem: console.error })
  console.log(`Alcove is at ${server.url}`)
  console.log(`Models ${models ? 'come only from' : 'are downloaded once, into'} ${mirror.folder}`)
  if (port !== DEFAULT_PORT) {
    console.log(`The browser keeps documents and chats by address: those from port ${DEFAULT_PORT} will not show here.`)
  }
  console.log('Press Ctrl+C to stop.')
  if (!signal.aborted) await once(signal, 'abort')
  await server.close()
}

export async function pull({ ids, models }: Arguments<'pull'>, signal: AbortSignal): Promise<void> {
  const mirror = createMirror({ folder: resolve(models ?? modelCacheFolder()), downloads: true })
  for (const model of modelsToPull(ids)) {
    console.log(model.id)
    await pullModel(mirror, model, { signal, onProgress: progressLine(), onWait }).finally(() => overwriteLine(''))
  }
  console.log(`The models are in ${mirror.folder}`)
  if (models) console.log(`Serve them with: alcove --models "${models}"`)
}

function onWait(message: string): void {
  overwriteLine('')
  console.error(`  ${message}`)
}

function progressLine(): PullOptions['onProgress'] {
  const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6)
  let shown = ''
  return ({ path, bytes, total }) => {
    const line = `  ${basename(path)}  ${megabytes(bytes)}${total ? ` of ${megabytes(total)}` : ''} MB`
    if (line !== shown) overwriteLine(line)
    shown = line
  }
}

function overwriteLine(line: string): void {
  if (process.stdout.isTTY) process.stdout.write(`\r\x1b[K${line}`)
}
