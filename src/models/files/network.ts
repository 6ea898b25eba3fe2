import { z } from 'zod'
import { AlcoveError } from '#shared/errors.ts'
import { PassingFailure, tooManyRequests } from '#shared/retry.ts'
import type { RemoteFile } from '../catalogue/remote-files.ts'
import { type AppConfig, CONFIG_FILE, sourceUrl } from '../catalogue/source.ts'

/** A file from the byte at `from`, which is 0 if its source cannot skip. */
export interface OpenedFile {
  from: number
  body: ReadableStream<Uint8Array<ArrayBuffer>>
}

const SILENCE_SECONDS = 30
const configSchema = z.object({ modelSource: z.enum(['hub', 'mirror']) })

export async function fetchAppConfig(baseUrl: string): Promise<AppConfig> {
  try {
    const signal = AbortSignal.timeout(SILENCE_SECONDS * 1000)
    return configSchema.parse(await (await fetch(new URL(CONFIG_FILE, baseUrl), { signal })).json())
  } catch (cause) {
    const message =
      "Alcove's server did not answer, so models cannot be downloaded. Start it, or go online, and try again."
    throw new AlcoveError('download-failed', message, { cause })
  }
}

/** Asks the hub, or the mirror in its place. A line that goes silent fails like one that is cut: a browser would wait for ever. */
export async function openRemoteFile(
  file: RemoteFile,
  from: number,
  baseUrl: string,
  signal: AbortSignal,
): Promise<OpenedFile> {
  const config = await fetchAppConfig(baseUrl)
  const url = sourceUrl(file, config, baseUrl)
  const silence = new AbortController()

  async function hear<Result>(next: Promise<Result>, failure: string): Promise<Result> {
    const timer = setTimeout(() => silence.abort(), SILENCE_SECONDS * 1000)
    try {
      return await next
    } catch (cause) {
      signal.throwIfAborted()
      const message = silence.signal.aborted ? `Nothing has arrived for ${SILENCE_SECONDS} seconds.` : failure
      throw new PassingFailure(message, { cause })
    } finally {
      clearTimeout(timer)
    }
  }

  const headers: HeadersInit = from > 0 ? { Range: `bytes=${from}-` } : {}
  const response = await hear(
    fetch(url, { headers, signal: AbortSignal.any([signal, silence.signal]), cache: 'no-store' }),
    `${new URL(url).host} cannot be reached.`,
  )
  const isWebPage = response.headers.get('Content-Type')?.startsWith('text/html')
  if (!response.ok || !response.body || isWebPage) throw await refusal(response, file, config)
  const reader = response.body.getReader()
  return {
    from: response.status === 206 ? from : 0,
    body: new ReadableStream({
      async pull(controller): Promise<void> {
        const { value } = await hear(reader.read(), cutShort().message)
        if (value) controller.enqueue(value)
        else controller.close()
      },
      cancel: () => reader.cancel(),
    }),
  }
}

export function cutShort(): PassingFailure {
  return new PassingFailure('The download was cut off.')
}

async function refusal(response: Response, file: RemoteFile, { modelSource }: AppConfig): Promise<AlcoveError> {
  const { status, headers } = response
  const { host } = new URL(file.origin)
  if (status === 429) return tooManyRequests(host, headers)
  if (modelSource === 'mirror' && headers.get('Content-Type')?.startsWith('text/plain')) {
    // The mirror says what went wrong, and by this status that it may pass.
    const reason = await response.text()
    return status === 503 ? new PassingFailure(reason) : new AlcoveError('download-failed', reason)
  }
  if (status >= 500) return new PassingFailure(`${host} answered with status ${status}.`)
  const answer = response.ok ? 'a web page. The network may need you to sign in' : `status ${status}. Try again later`
  return new AlcoveError('download-failed', `${host} answered for ${file.path} with ${answer}.`)
}
