import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** @param {string} path From the project's root. */
export function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'))
}

/**
 * Runs a script with this Node, and says whether it succeeded. No shell is involved, so it is the same everywhere.
 * @param {string[]} args
 */
export function runNode(args) {
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status === 0
}

/**
 * Runs the command that an installed package provides.
 * @param {string} name
 * @param {string[]} args
 */
export function runTool(name, args) {
  const { bin } = readJson(`node_modules/${name}/package.json`)
  return runNode([join(ROOT, 'node_modules', name, Object.values(bin)[0]), ...args])
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`)
  process.exit(1)
}
