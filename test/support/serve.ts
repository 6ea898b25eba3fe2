import { join } from 'node:path'
import { ROOT } from '../../scripts/lib/run.js'
import { modelCacheFolder } from '../../src/cli/mirror/cache-folder.ts'
import { createMirror } from '../../src/cli/mirror/mirror.ts'
import { type RunningServer, startServer } from '../../src/cli/server.ts'

export const DIST = join(ROOT, 'dist')

/** The product's own server, with the same model cache. */
export function serveApp(appFolder: string): Promise<RunningServer> {
  const mirror = createMirror({ folder: modelCacheFolder(), downloads: true })
  return startServer({ port: 0, appFolder, mirror, onProblem: console.error })
}
