import type { Speed } from '#models/speed.ts'
import type { Method } from '#shared/workers/protocol.ts'

export interface Trial {
  promptTokens: number
  outputTokens: number
}

type Backend = 'simd' | 'wasm'

/** Times are in milliseconds. */
export interface BenchMethods {
  'plain.load': Method<{ chat?: string }>
  'plain.addText': Method<{ text: string }>
  'plain.addPdf': Method<{ base64: string; batchSize: number }, { reading: number; embedding: number; tokens: number }>
  /** Tokens a millisecond, at each batch size, on the start of a text. */
  'plain.tryBatchSizes': Method<{ text: string; sizes: number[] }, number[]>
  'plain.ask': Method<{ question: string }, { firstToken: number; lastToken: number }>
  'engine.load': Method<{ id: string; backend: Backend }, { threads: number }>
  'engine.time': Method<Trial & { backend: Backend }, Speed>
  /** Stops Alcove's own engine while it reads a long prompt, and gives the time that it went on for. */
  'engine.stop': Method<{ afterMs: number }, number>
  /** Marks that rung as failed, so that the app steps down. */
  'engine.giveUp': Method<{ id: string; backend: Backend }>
  countTokens: Method<{ texts: string[] }, number>
  'fill.documents': Method<{ sentences: string[]; documents: number; passagesEach: number }>
  'fill.chats': Method<{ sentences: string[]; chats: number; messagesEach: number }, { lastId: string }>
  timeHybridSearch: Method<{ queries: string[] }, number[]>
  compareVectorSearch: Method<{ count: number }, { scan: number[]; voy: number[]; recall: number[] }>
}
