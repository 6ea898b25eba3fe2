import { z } from 'zod'
import { AlcoveError } from '#shared/errors.ts'
import { CATALOGUE } from '../catalogue/catalogue.ts'
import { pinnedRemoteFile } from '../catalogue/remote-files.ts'
import { type AppConfig, CONFIG_FILE, sourceUrl } from '../catalogue/source.ts'
import type { PinnedFile, PinnedModel } from '../catalogue/types.ts'
import type { OpenFile } from './download.ts'

const configSchema = z.object({ modelSource: z.enum(['hub', 'mirror']) })

export async function fetchAppConfig(baseUrl: string): Promise<AppConfig> {
  try {
    return configSchema.parse(await (await fetch(new URL(CONFIG_FILE, baseUrl))).json())
  } catch (cause) {
    const message =
      "Alcove's server did not answer, so models cannot be downloaded. Start it, or go online, and try again."
    throw new AlcoveError('download-failed', message, { cause })
  }
}

export function fromNetwork(model: PinnedModel, baseUrl: string, signal: AbortSignal): OpenFile {
  return async (file, from) => {
    const config = await fetchAppConfig(baseUrl)
    const url = sourceUrl(pinnedRemoteFile(model, file), config, baseUrl)
    const failure = (cause: string): AlcoveError =>
      new AlcoveError('download-failed', `${model.name} could not be downloaded. ${cause}`)
    const headers: HeadersInit = from > 0 ? { Range: `bytes=${from}-` } : {}
    const response = await fetch(url, { headers, signal, cache: 'no-store' }).catch(() => {
      signal.throwIfAborted()
      throw failure(`${new URL(url).host} cannot be reached. Check the connection and try again.`)
    })
    if (response.headers.get('Content-Type')?.startsWith('text/html')) {
      throw failure('A web page came in its place. The network may need you to sign in.')
    }
    if (response.ok && response.body) return { from: response.status === 206 ? from : 0, body: response.body }
    throw failure(
      config.modelSource === 'mirror' ? await response.text() : `The hub answered with status ${response.status}.`,
    )
  }
}

/** The catalogue models whose weights are among the files of a folder that the user picked. Hashes are checked on copying. */
export function fromFolder(files: File[]): { model: PinnedModel; open: OpenFile }[] {
  const find = ({ path, bytes }: PinnedFile): File | undefined =>
    files.find(({ name, size }) => size === bytes && name === path.split('/').at(-1))
  const models = CATALOGUE.filter((entry) => entry.format !== 'webllm').filter(({ weights }) => find(weights))
  if (models.length === 0) {
    const message =
      'That folder holds none of the listed models. Pick one that "alcove pull" filled, or a copy of a model\'s repository.'
    throw new AlcoveError('unsupported-file', message)
  }
  return models.map((model) => ({
    model,
    open: async (pin, from) => {
      const file = find(pin)
      if (!file) throw new AlcoveError('model-missing', `The folder lacks ${model.name}'s file ${pin.path}.`)
      return { from, body: file.slice(from).stream() }
    },
  }))
}
