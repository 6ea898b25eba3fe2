import type { Tensor } from '@huggingface/transformers'

export type Device = 'wasm' | 'webgpu'

export interface OnnxModel {
  /** Names it to the user. */
  name: string
  /** The content of its config.json. */
  config: unknown
  graph: Blob
  /** Missing if the graph holds its own. */
  weights?: Blob
  /** Inputs of our own, which the library would otherwise leave out of a run. */
  extraInputs?: string[]
}

export interface Session {
  /** One forward pass. The outputs are looked up by name. */
  run(inputs: Record<string, Tensor | Record<string, Tensor>>): Promise<(name: string) => Tensor>
}
