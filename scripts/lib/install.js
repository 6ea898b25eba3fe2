import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fail, ROOT, readJson, runNode } from './run.js'

/** Installs the dependencies, unless those in the lockfile are there already. */
export function ensureDependencies() {
  if (allInstalled()) return
  const npm = process.env.npm_execpath ?? fail('Dependencies are missing. Run "npm install" first.')
  console.log('Installing dependencies...')
  // No dependency needs its install script, and the project's own would build before it is asked to.
  const installed = runNode([
    npm,
    'install',
    '--include=dev',
    '--no-save',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ])
  if (!installed) fail('The dependencies could not be installed. Check the connection, then try again.')
}

function allInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, { version, optional }]) => {
    const manifest = `${folder}/package.json`
    if (folder === '' || optional) return true
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === version
  })
}
