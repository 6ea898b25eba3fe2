import { unbuilt } from '#shared/unbuilt.ts'
import type { ModelManager, ModelManagerOptions } from './manager-types.ts'

export function createModelManager(_options: ModelManagerOptions): ModelManager {
  const none = async (): Promise<undefined> => undefined
  return {
    embedder: none,
    reranker: none,
    chat: none,
    status: unbuilt,
    install: unbuilt,
    cancelInstall: unbuilt,
    remove: unbuilt,
    importFolder: unbuilt,
  }
}
