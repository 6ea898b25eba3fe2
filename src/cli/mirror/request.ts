import { EnvHttpProxyAgent, fetch, type Response } from 'undici'
import type { RemoteFile } from '#models/catalogue/remote-files.ts'
import { PassingFailure, tooManyRequests } from '#shared/retry.ts'
import { describe, HttpError } from '../errors.ts'

const SILENCE_MS = 60_000

/** Asks a file's host for it, from the byte at `from`, through the proxy that the environment names. */
export async function request(file: RemoteFile, from: number, signal: AbortSignal): Promise<Response> {
  const [httpProxy, httpsProxy] = [proxyIn('HTTP_PROXY'), proxyIn('HTTPS_PROXY')]
  // Node's own `fetch` ignores these variables. The agent reads `NO_PROXY` itself.
  const dispatcher = new EnvHttpProxyAgent({ httpProxy, httpsProxy, bodyTimeout: SILENCE_MS })
  const headers: Record<string, string> = from > 0 ? { Range: `bytes=${from}-` } : {}
  const response = await fetch(`${file.origin}/${file.path}`, { headers, signal, dispatcher }).catch((cause) => {
    const route = httpsProxy || httpProxy ? ', with a proxy set' : ''
    throw new PassingFailure(`Could not reach ${hostOf(file)}${route} (${describe(cause)}).`, { cause })
  })
  const isWebPage = response.headers.get('Content-Type')?.startsWith('text/html')
  if (response.ok && !isWebPage) return response
  await response.body?.cancel()
  if (response.status === 429) throw tooManyRequests(hostOf(file), response.headers)
  if (response.status >= 500) throw new PassingFailure(`${hostOf(file)} answered with status ${response.status}.`)
  const answer = response.ok ? 'a web page, perhaps a network sign-in,' : `status ${response.status}`
  throw new HttpError(502, `${hostOf(file)} answered with ${answer} for ${file.path}. Try again later.`)
}

export function hostOf(file: RemoteFile): string {
  return new URL(file.origin).host
}

/** As curl reads it: lower case first, and the scheme may be left out. An error never repeats it, since it may hold a password. */
function proxyIn(name: string): string {
  const value = (process.env[name.toLowerCase()] || process.env[name] || '').trim()
  const address = value.includes('://') ? value : `http://${value}`
  if (!value || (/^https?:/i.test(address) && URL.canParse(address))) return value && address
  throw new HttpError(502, `${name} is not the address of an HTTP proxy. It should read like http://proxy:8080.`)
}
