import { parseArgs } from 'node:util'
import { CATALOGUE } from '#models/catalogue/catalogue.ts'
import { CommandError, describe } from './errors.ts'

/** Never change it: browser storage belongs to an address. */
export const DEFAULT_PORT = 8417

export const HELP = `Alcove: a private assistant that runs in your browser.

Usage
  alcove [--port N] [--models DIR]        Serve the app at http://127.0.0.1:${DEFAULT_PORT}/
  alcove pull [MODEL...] [--models DIR]   Download models ahead of time

Options
  --port N       Use another port. The browser keeps your documents and chats
                 by address, so each port has its own, and a new one is empty.
  --models DIR   Serve models from this folder and never download. With pull,
                 the folder to fill, for a machine with no network.
  --help, --version

Environment
  ALCOVE_CACHE   Where downloads are kept. Default: the system's cache folder.
  HF_ENDPOINT    A stand-in for https://huggingface.co.
  HTTPS_PROXY    A proxy for downloads, such as http://proxy:8080. HTTP_PROXY
                 and NO_PROXY count too.

Models
  pull always takes the English search models, and with no MODEL also the chat
  model that runs without a GPU.
${CATALOGUE.map(({ id }) => `    ${id}`).join('\n')}`

export type Command =
  | { name: 'help' | 'version' }
  | { name: 'serve'; port: number; models?: string }
  | { name: 'pull'; ids: string[]; models?: string }

const OPTIONS = {
  port: { type: 'string' },
  models: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

export function parseCommandLine(args: string[]): Command {
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
    const [name, ...ids] = positionals
    if (values.help) return { name: 'help' }
    if (values.version) return { name: 'version' }
    if (values.models === '') throw new Error('--models needs a folder.')
    if (name === 'pull') return { name, ids, models: values.models }
    if (name !== undefined) throw new Error(`There is no command "${name}".`)
    return { name: 'serve', port: parsePort(values.port), models: values.models }
  } catch (cause) {
    throw new CommandError(`${describe(cause)}\nRun "alcove --help" for usage.`, { cause })
  }
}

function parsePort(text = String(DEFAULT_PORT)): number {
  const port = /^\d+$/.test(text) ? Number(text) : 0
  if (port < 1 || port > 65_535) throw new Error(`--port needs a number from 1 to 65535, not "${text}".`)
  return port
}
