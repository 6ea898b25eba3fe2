import type { Adapter } from '#shared/adapter.ts'

export interface Abortable {
  signal?: AbortSignal
}

export interface EmbeddingOptions extends Abortable {
  /** Makes it background work, which goes in small pieces and awaits this before each. */
  beforePiece?: () => Promise<void>
}

export interface Embedder {
  /** The hub id. Stored vectors carry it, because vectors of two embedders cannot be compared. */
  id: string
  multilingual: boolean
  /** Unit vectors, in the order of `texts`. */
  embed(texts: string[], options?: EmbeddingOptions): Promise<Float32Array[]>
}

export interface Reranker {
  /** The cross-encoder's raw logit for each text as an answer to `query`. English only. */
  score(query: string, texts: string[], options?: Abortable): Promise<number[]>
}

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant'
  content: string
}

/** `simd` is Alcove's own engine for the processor. `webgpu` and `wasm` are ONNX Runtime's. */
export type Backend = 'webllm' | 'webgpu' | 'simd' | 'wasm'

export interface ChatModelInfo {
  id: string
  name: string
  /** A small model's wording is shown only once checked; a large one streams, and unsupported sentences are marked. */
  kind: 'small' | 'large'
  /** Prompt and reply together. */
  contextTokens: number
  /** ISO 639-1 codes of the languages that it writes well. */
  languages: string[]
}

export interface GenerationRequest {
  /** If the last is the assistant's, the reply goes on from it, and its text is only what follows. Not on WebLLM. */
  messages: ChatMessage[]
  maxTokens: number
  /** 0 is greedy. */
  temperature: number
  adapter?: Adapter
  /** Ways in which the reply might begin, such as "Yes" and "No". With `maxTokens` 0 they are only weighed. */
  candidates?: string[]
}

/** Plain text, outside any chat. */
export interface ProbeRequest {
  start: string
  /** Each is scored as what follows the start. */
  endings: string[]
  /** How many tokens of its own the model is to add to the start. */
  maxTokens: number
  adapter?: Adapter
}

export interface Probe {
  continuation: string
  /** For each ending, the negative log-likelihood of each of its tokens. */
  losses: number[][]
}

export interface Generation {
  text: string
  finish: 'end' | 'length' | 'stopped'
  promptTokens: number
  outputTokens: number
  /** The probability of each of the request's candidates. WebLLM gives none, and nor does a reply stopped early. */
  chances?: number[]
}

export interface ChatEngine {
  model: ChatModelInfo
  backend: Backend
  /** Never less than the prompt's true length, template included. */
  countTokens(messages: ChatMessage[]): Promise<number>
  /** `onText` gets the whole text so far. An abort resolves with what was written, as `finish: 'stopped'`. */
  generate(request: GenerationRequest, options?: Abortable & { onText?: (soFar: string) => void }): Promise<Generation>
  /** Like adapters, only for the models that Alcove builds itself. */
  probe(request: ProbeRequest, options?: Abortable): Promise<Probe>
}

/** The models as domain code sees them. Each is loaded on demand, and again after its worker has died. */
export interface Models {
  /** The chosen embedder, or the installed one with this id. Undefined until it is installed. */
  embedder(id?: string): Promise<Embedder | undefined>
  reranker(): Promise<Reranker | undefined>
  /** What the chosen chat model is like, without loading it. */
  chosenChat(): Promise<ChatModelInfo | undefined>
  /** Undefined while no chat model is chosen and installed. May wait for an installed one to load. */
  chat(): Promise<ChatEngine | undefined>
  /** This very model, loaded in place of any other. Rejects if it is not installed or will not run. */
  namedChat(id: string): Promise<ChatEngine>
}
