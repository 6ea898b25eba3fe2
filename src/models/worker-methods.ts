import type { Method } from '#shared/workers/protocol.ts'
import type { Precision } from './catalogue/types.ts'
import type { Backend, ChatMessage, Generation, GenerationRequest, Probe, ProbeRequest } from './types.ts'

export interface LoadProgress {
  /** `preparing` is the one-off conversion of a checkpoint. */
  stage: 'preparing' | 'loading'
  /** From 0 to 1. */
  fraction: number
}

export interface LoadOptions {
  signal: AbortSignal
  emit(progress: LoadProgress): void
}

/** The embedding worker holds any number of embedders and rerankers. A model's files must be stored before `load`. */
export interface EmbeddingMethods {
  /** The first load decides the worker's threads. Default: as many as suit the device. */
  load: Method<{ id: string; threads?: number }, void, LoadProgress>
  embed: Method<{ id: string; texts: string[] }, Float32Array[]>
  score: Method<{ id: string; query: string; texts: string[] }, number[]>
}

/** The LLM worker holds one chat model for its whole life. `generate` reports the whole text so far. */
export interface LlmMethods {
  load: Method<{ id: string; backend: Backend; baseUrl: string; precision: Precision }, void, LoadProgress>
  countTokens: Method<{ messages: ChatMessage[] }, number>
  generate: Method<GenerationRequest, Generation, string>
  probe: Method<ProbeRequest, Probe>
}

/** A chat model as loaded inside the LLM worker, by any backend. */
export interface LoadedChatModel {
  countTokens(messages: ChatMessage[]): Promise<number>
  /** An abort resolves with what was written, as `finish: 'stopped'`. */
  generate(request: GenerationRequest, signal: AbortSignal, onText: (soFar: string) => void): Promise<Generation>
  probe?(request: ProbeRequest, signal: AbortSignal): Promise<Probe>
}
