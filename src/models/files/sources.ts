import { AlcoveError } from '#shared/errors.ts'
import { CATALOGUE } from '../catalogue/catalogue.ts'
import { pinnedRemoteFile } from '../catalogue/remote-files.ts'
import type { PinnedFile, PinnedModel } from '../catalogue/types.ts'
import type { OpenFile } from './download.ts'
import { openRemoteFile } from './network.ts'

export function fromNetwork(model: PinnedModel, baseUrl: string, signal: AbortSignal): OpenFile {
  return (file, from) => openRemoteFile(pinnedRemoteFile(model, file), from, baseUrl, signal)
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
