import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fingerprint } from './fingerprint.js'
import { fail, ROOT, runTool } from './run.js'

const SOURCES = ['src', 'workers', 'public', 'build', 'index.html']
const SETTINGS = ['vite.config.ts', 'vite.cli.config.ts', 'tsconfig.json', 'package.json', 'package-lock.json']
const STAMP = join(ROOT, 'dist-cli', 'built-from.txt')

/** Builds the app into dist/ and the command into dist-cli/, unless they were built from these very files. */
export function ensureBuilt() {
  const current = fingerprint([...SOURCES, ...SETTINGS])
  const built = existsSync(STAMP) && existsSync(join(ROOT, 'dist', 'index.html'))
  if (built && readFileSync(STAMP, 'utf8') === current) return
  console.error('Building...')
  rmSync(STAMP, { force: true })
  for (const config of ['vite.config.ts', 'vite.cli.config.ts']) {
    if (!runTool('vite', ['build', '--config', config, '--logLevel', 'warn'])) fail('The build failed.')
  }
  writeFileSync(STAMP, current)
}
