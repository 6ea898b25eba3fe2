import { unbuilt } from '#shared/unbuilt.ts'
import type { DocumentSource, LibraryOptions } from './types.ts'

export interface Library extends DocumentSource {
  /** Takes up unfinished background work. Called at the start and whenever the models change. */
  resume(): void
  close(): void
}

export function openLibrary(_options: LibraryOptions): Library {
  return {
    list: async () => [],
    search: async () => [],
    passages: unbuilt,
    content: unbuilt,
    termWeights: unbuilt,
    resume: () => {},
    close: () => {},
  }
}
