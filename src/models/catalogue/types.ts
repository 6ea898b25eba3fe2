import type { ChatModelInfo } from '../types.ts'

export interface PinnedFile {
  /** Its path in the repository. */
  path: string
  bytes: number
  sha256: string
}

interface Described {
  /** The hub id. */
  id: string
  name: string
  licence: string
  /** ISO 639-1 codes. */
  languages: string[]
}

interface Pinned extends Described {
  /** A checkpoint in safetensors is turned into ONNX on the device. */
  format: 'safetensors' | 'onnx'
  revision: string
  /** The weights, which come last in `files`. */
  weights: PinnedFile
  files: PinnedFile[]
}

export interface PinnedChatModel extends Pinned, ChatModelInfo {
  role: 'chat'
  family: 'llama'
}

export interface SearchModel extends Pinned {
  role: 'embedder' | 'reranker'
  family: 'bert'
  /** Longer input is cut to this many tokens. */
  maxTokens: number
}

/** One entry of WebLLM's `prebuiltAppConfig`. Its publisher pins nothing, so neither size nor hash is known. */
export interface WebLlmBuild {
  repository: string
  /** The file name of the compiled model library. */
  library: string
  gpuMegabytes: number
}

export type Precision = 'f16' | 'f32'

export interface WebLlmModel extends Described, ChatModelInfo {
  role: 'chat'
  format: 'webllm'
  /** The parameter count at 4.5 bits each. */
  estimatedBytes: number
  /** Its largest tensor, which the GPU must take as one buffer. */
  largestTensorBytes: number
  /** It reasons aloud before it answers, unless told not to. */
  thinks: boolean
  builds: Record<Precision, WebLlmBuild>
}

export type PinnedModel = PinnedChatModel | SearchModel
export type ChatModel = PinnedChatModel | WebLlmModel
export type CatalogueModel = PinnedModel | WebLlmModel
