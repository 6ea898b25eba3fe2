import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { MIRROR_FOLDER } from '#models/catalogue/remote-files.ts'
import { type AppConfig, CONFIG_FILE } from '#models/catalogue/source.ts'
import { PassingFailure } from '#shared/retry.ts'
import { securityHeaders } from '#shared/security-policy.ts'
import { sendAppFile } from './app-files.ts'
import { CommandError, describe, HttpError, systemCode } from './errors.ts'
import type { Mirror } from './mirror/mirror.ts'
import { sendModelFile } from './mirror/send-model-file.ts'

const LOOPBACK = '127.0.0.1'
const CONFIG: AppConfig = { modelSource: 'mirror' }

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number
  appFolder: string
  mirror: Mirror
  /** Told of each failure that is not the request's own fault. */
  onProblem?: (message: string) => void
}

export interface RunningServer {
  /** Ends in a slash. */
  url: string
  close(): Promise<void>
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(securityHeaders('own-origin'))) response.setHeader(name, value)
    answer(request, response, options).catch((error) => fail(response, error, options))
  })
  await once(server.listen(options.port, LOOPBACK), 'listening').catch((error) => {
    throw listenError(error, options.port)
  })
  const address = server.address()
  return {
    url: `http://${LOOPBACK}:${typeof address === 'object' ? address?.port : options.port}/`,
    async close(): Promise<void> {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}

async function answer(request: IncomingMessage, response: ServerResponse, options: ServerOptions): Promise<void> {
  // A web site can point its own name at this machine. The Host header is what gives it away.
  const [, hostname, port = ''] = /^(127\.0\.0\.1|localhost)(:\d+)?$/.exec(request.headers.host ?? '') ?? []
  if (!hostname) throw new HttpError(403, `Alcove answers only at ${LOOPBACK}.`)
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD')
    throw new HttpError(405, 'Alcove only serves files.')
  }
  const path = decodePath(request.url ?? '/')
  if (hostname !== LOOPBACK) {
    // To a browser, localhost is another site with empty storage, which would look like lost data.
    response.writeHead(307, { Location: `http://${LOOPBACK}${port}/${encodeURI(path)}` }).end()
  } else if (path === CONFIG_FILE) {
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-cache' })
    response.end(JSON.stringify(CONFIG))
  } else if (path.startsWith(MIRROR_FOLDER)) {
    if (request.headers['sec-fetch-site']?.endsWith('-site'))
      throw new HttpError(403, 'Only Alcove may ask for models.')
    await sendModelFile(response, options.mirror, path.slice(MIRROR_FOLDER.length))
  } else {
    await sendAppFile(response, options.appFolder, path)
  }
}

function decodePath(target: string): string {
  try {
    return decodeURIComponent(target.replace(/^\/|\?.*$/g, ''))
  } catch {
    throw new HttpError(400, 'The address is malformed.')
  }
}

function fail(response: ServerResponse, error: unknown, { onProblem }: ServerOptions): void {
  // A page that cancels is not a problem.
  if (response.destroyed) return
  const status = statusOf(error)
  if (status >= 429) onProblem?.(describe(error))
  // Once the status is sent, cutting the connection is the only way to say that the body is no good.
  if (response.headersSent) return void response.destroy()
  if (error instanceof PassingFailure && error.waitSeconds) response.setHeader('Retry-After', error.waitSeconds)
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(describe(error))
}

/** What may pass is left to the page to wait out, since it can tell the user. */
function statusOf(error: unknown): number {
  if (error instanceof PassingFailure) return error.waitSeconds ? 429 : 503
  return error instanceof HttpError ? error.status : 500
}

function listenError(error: unknown, port: number): CommandError {
  if (systemCode(error) !== 'EADDRINUSE') return new CommandError(`Cannot use port ${port}: ${describe(error)}`)
  return new CommandError(
    `Port ${port} is in use. If Alcove is already running, open http://${LOOPBACK}:${port}/. Otherwise stop the ` +
      'program that holds the port. --port picks another, but your documents and chats stay with this one.',
  )
}
