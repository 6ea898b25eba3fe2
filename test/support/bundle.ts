import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { assemblyScript } from '../../build/assembly-script.ts'
import appConfig from '../../vite.config.ts'

/** Builds a script of the tests' own as the app is built, into `entry.js` in `outDir`. */
export async function bundle(entry: URL, outDir: string): Promise<void> {
  const { base, worker, resolve, build: settings } = appConfig
  const rolldownOptions = {
    ...settings?.rolldownOptions,
    input: fileURLToPath(entry),
    preserveEntrySignatures: 'strict',
    output: { entryFileNames: 'entry.js' },
  } as const
  await build({
    ...{ base, worker, resolve, plugins: [assemblyScript()], configFile: false, publicDir: false, logLevel: 'error' },
    build: { ...settings, outDir, rolldownOptions },
  })
}
