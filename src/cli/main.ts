#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { AlcoveError } from '#shared/errors.ts'
import { version } from '../../package.json'
import { HELP, parseCommandLine } from './command-line.ts'
import { pull, serve } from './commands.ts'
import { CommandError, describe, systemCode } from './errors.ts'

// This file runs as dist-cli/alcove.js.
const APP_FOLDER = fileURLToPath(new URL('../dist', import.meta.url))

// Stopping in good order lets a download keep what it has. A second Ctrl+C ends the process at once.
const stop = new AbortController()
process.once('SIGINT', () => stop.abort())
process.once('SIGTERM', () => stop.abort())

try {
  const command = parseCommandLine(process.argv.slice(2))
  if (command.name === 'serve') await serve(command, APP_FOLDER, stop.signal)
  else if (command.name === 'pull') await pull(command, stop.signal)
  else console.log(command.name === 'help' ? HELP : version)
} catch (error) {
  const expected = error instanceof CommandError || error instanceof AlcoveError || systemCode(error) !== undefined
  if (stop.signal.aborted) console.error('Stopped. Run the same command to go on.')
  else console.error(expected ? describe(error) : error)
  process.exitCode = 1
}
