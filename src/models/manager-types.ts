import type { ErrorRecord } from '#shared/errors.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import type { LlamaConfig } from './checkpoint/llama-config.ts'
import type { Speed } from './speed.ts'
import type { Abortable, Backend, ChatEngine, ChatModelInfo, Models } from './types.ts'

export interface ModelChoice {
  /** `null` asks for the search models alone. Left out: what suits the device. */
  chat?: string | null
  embedder?: string
}

export interface ModelListing {
  id: string
  name: string
  role: 'chat' | 'embedder' | 'reranker'
  /** An estimate for WebLLM's models, exact for the rest. */
  downloadBytes: number
  licence: string
  languages: string[]
  /** Where its files come from, such as "huggingface.co". */
  source: string
  /** Whether it takes adapters. */
  tunable: boolean
  /** Whether this device can run it. */
  runnable: boolean
  /** What it lacks if it cannot, such as "8 GB of memory". */
  needs?: string
  /** For a chat model that runs here, once it or one like it has been measured. */
  speed?: Speed & { estimated: boolean }
  /** All of its files are stored, so it works offline. */
  installed: boolean
  /** Part of the current choice. */
  chosen: boolean
  /** The chat model that was last asked for. It is chosen once it is downloaded. */
  wanted: boolean
  /** `paused` has part of its files; `installed` works offline; `ready` is loaded. */
  state: 'absent' | 'paused' | 'downloading' | 'preparing' | 'installed' | 'loading' | 'ready' | 'failed'
  /** From 0 to 1, while paused, downloading, preparing or loading. */
  progress?: number
  /** Why its download is held up, and for how long. */
  waiting?: string
  error?: ErrorRecord
}

export interface ModelStatus {
  models: ModelListing[]
  /** What suits this device, with the reason in the user's words. */
  recommended: { chat: string | null; embedder: string; reranker: string; reason: string }
  /** The chosen embedder and the reranker are installed. */
  searchReady: boolean
  /** The chat model that is loaded, if one is. */
  chat?: { model: ChatModelInfo; backend: Backend }
  /** Why a better engine or model was given up. `offer` is a model that would work, but is not downloaded unasked. */
  notice?: { message: string; offer?: string }
  /** The large chat model to offer for drafts, if this device can run one. */
  writer?: string
  /** Set when the browser's only GPU is a software one. */
  softwareGpu?: { used: boolean }
}

export interface ModelManager extends Models {
  status(): Promise<ModelStatus>
  /**
   * Downloads what is missing, search models first. Each model is chosen and loaded only once it is stored. An abort
   * keeps what has arrived, to resume from.
   */
  install(choice: ModelChoice, options?: Abortable): Promise<void>
  /** Stores a model that can be tuned, and leaves the choice of chat model as it is. */
  download(id: string, options?: Abortable): Promise<void>
  architecture(id: string): Promise<LlamaConfig>
  /** Times an engine, and keeps the result for the listing. */
  measure(engine: ChatEngine, signal: AbortSignal): Promise<Speed>
  /** Aborts every install under way. */
  cancelInstall(): void
  remove(id: string): Promise<void>
  /** Installs every catalogue model among the files of a folder that the user picked. */
  importFolder(files: File[], options?: Abortable): Promise<{ names: string[] }>
  /** It is not loaded again until the user asks. */
  reportCrash(id: string): Promise<void>
  useSoftwareGpu(used: boolean): Promise<void>
}

export interface ModelManagerOptions {
  launchLlm: LaunchWorker
  launchEmbedding: LaunchWorker
  /** The address of the app's folder, ending in a slash. */
  baseUrl: string
  /** Called whenever `status()` would give something new. */
  onChange: () => void
}
