import { CATALOGUE } from './catalogue.ts'
import type { CatalogueModel, PinnedFile, PinnedModel, WebLlmBuild } from './types.ts'
import { WEBLLM_LIBRARY_FOLDER } from './webllm.ts'

export const HUB_ORIGIN = 'https://huggingface.co'
const LIBRARY_ORIGIN = 'https://raw.githubusercontent.com'

/** The folder of the app's address under which `alcove` mirrors model files. */
export const MIRROR_FOLDER = 'models/'

/** Upstream it is at `<origin>/<path>`, and in a mirror at `models/<path>`. */
export interface RemoteFile {
  origin: string
  path: string
  /** Missing for WebLLM's files, which their publisher does not pin. */
  pin?: PinnedFile
}

const WEBLLM_FILE = /^(mlc-chat-config\.json|tensor-cache\.json|tokenizer\.json|params_shard_\d{1,4}\.bin)$/

export function pinnedRemoteFile(model: PinnedModel, pin: PinnedFile): RemoteFile {
  return { origin: HUB_ORIGIN, path: `${model.id}/resolve/${model.revision}/${pin.path}`, pin }
}

/** `name` is `mlc-chat-config.json`, `tokenizer.json`, `tensor-cache.json`, or a shard that the last one lists. */
export function webLlmRemoteFile(build: WebLlmBuild, name: string): RemoteFile {
  return { origin: HUB_ORIGIN, path: `${build.repository}/resolve/main/${name}` }
}

export function webLlmLibraryFile(build: WebLlmBuild): RemoteFile {
  return { origin: LIBRARY_ORIGIN, path: `${WEBLLM_LIBRARY_FOLDER}/${build.library}` }
}

/** The file at a path under the mirror folder, or undefined if the catalogue has no such file. */
export function findRemoteFile(path: string): RemoteFile | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1)
  const candidates = (model: CatalogueModel): RemoteFile[] => {
    if (model.format !== 'webllm') return model.files.map((pin) => pinnedRemoteFile(model, pin))
    return Object.values(model.builds).map((build) =>
      WEBLLM_FILE.test(name) ? webLlmRemoteFile(build, name) : webLlmLibraryFile(build),
    )
  }
  return CATALOGUE.flatMap(candidates).find((file) => file.path === path)
}
