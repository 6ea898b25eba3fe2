import { realpath } from 'node:fs/promises'
import type { ServerResponse } from 'node:http'
import { extname, join, sep } from 'node:path'
import { HttpError } from './errors.ts'
import { sendFile, statFile } from './send-file.ts'

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.md': 'text/markdown; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
}

/** Sends a file of the built app. `path` is decoded and has no leading slash. */
export async function sendAppFile(response: ServerResponse, appFolder: string, path: string): Promise<void> {
  const file = await resolveInside(appFolder, path || 'index.html')
  const stats = file && (await statFile(file))
  if (!file || !stats) throw new HttpError(404, 'There is no such file.')
  response.setHeader('Content-Type', CONTENT_TYPES[extname(file)] ?? 'application/octet-stream')
  // The build names each file in assets/ after its content.
  response.setHeader('Cache-Control', path.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache')
  await sendFile(response, file, stats.size)
}

/** Compares real paths, so that neither `..` in any spelling nor a link leads out of the folder. */
async function resolveInside(folder: string, path: string): Promise<string | undefined> {
  const file = await realpath(join(folder, path)).catch(() => undefined)
  return file?.startsWith((await realpath(folder)) + sep) ? file : undefined
}
