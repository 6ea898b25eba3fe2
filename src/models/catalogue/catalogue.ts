import { AlcoveError } from '#shared/errors.ts'
import { ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER, RERANKER, SMOLLM_1_7B, SMOLLM_135M, SMOLLM_360M } from './pinned.ts'
import type { CatalogueModel, ChatModel, PinnedChatModel, SearchModel } from './types.ts'
import { WEBLLM_MODELS } from './webllm.ts'

export const EMBEDDERS: SearchModel[] = [ENGLISH_EMBEDDER, MULTILINGUAL_EMBEDDER]
export const SEARCH_MODELS: SearchModel[] = [...EMBEDDERS, RERANKER]

/** The chat models whose graphs Alcove builds itself. They run on any device, and can be tuned. */
export const BUILT_CHAT_MODELS: PinnedChatModel[] = [SMOLLM_360M, SMOLLM_135M]
/** With the one that only Alcove's own engine can hold. */
export const PINNED_CHAT_MODELS: PinnedChatModel[] = [SMOLLM_1_7B, ...BUILT_CHAT_MODELS]
/** Largest first. */
export const CHAT_MODELS: ChatModel[] = [...WEBLLM_MODELS, ...PINNED_CHAT_MODELS]

export const CATALOGUE: CatalogueModel[] = [...SEARCH_MODELS, ...CHAT_MODELS]

/** Finds a model in `CATALOGUE` or in a part of it, or says which ones there are. */
export function findModel<Model extends CatalogueModel>(among: Model[], id: string): Model {
  const model = among.find((candidate) => candidate.id === id)
  if (model) return model
  const known = among.map((candidate) => candidate.id).join(', ')
  throw new AlcoveError('not-found', `"${id}" is not a model that Alcove can use here. Choose one of: ${known}.`)
}

export function downloadBytes(model: CatalogueModel): number {
  return model.format === 'webllm' ? model.estimatedBytes : model.files.reduce((sum, file) => sum + file.bytes, 0)
}
