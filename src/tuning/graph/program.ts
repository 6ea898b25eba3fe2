import type { InferenceSession, Tensor } from 'onnxruntime-web'
import type { LlamaConfig } from '#models/checkpoint/llama-config.ts'
import { openSafetensors } from '#models/checkpoint/safetensors.ts'
import { createGraph } from '#models/engines/onnx/builder/graph.ts'
import { WEIGHTS_PATH } from '#models/engines/onnx/builder/onnx-format.ts'
import { type DifferentiableLlama, differentiableLlama } from './llama.ts'
import { createTape } from './tape.ts'

export interface Feed {
  values: Float32Array | Int32Array
  shape: number[]
}

export type Feeds = Record<string, Feed>

/** A graph that is loaded. It takes the feeds that it has inputs for, and its outputs are looked up by name. */
export interface Program {
  run(feeds: Feeds): Promise<(output: string) => Float32Array<ArrayBuffer>>
  release(): Promise<void>
}

/** ONNX Runtime, set up for one device. */
export interface Runtime {
  open(graph: Uint8Array, options: InferenceSession.SessionOptions): Promise<InferenceSession>
  tensor(feed: Feed): Tensor
}

export interface BaseModel {
  config: LlamaConfig
  compile(build: (llama: DifferentiableLlama) => Promise<void>): Promise<Program>
}

export function baseModel(config: LlamaConfig, safetensors: Blob, runtime: Runtime): BaseModel {
  async function compile(build: (llama: DifferentiableLlama) => Promise<void>): Promise<Program> {
    // Room for all of a 16-bit checkpoint as float32. Pages that are never written take no memory.
    const weights = new Uint8Array(2 * safetensors.size)
    let length = 0
    const graph = createGraph((bytes) => {
      weights.set(bytes, length)
      length += bytes.length
    })
    await build(differentiableLlama(createTape(graph), await openSafetensors(safetensors), config))
    const externalData = [{ path: WEIGHTS_PATH, data: weights.subarray(0, length) }]
    return programOf(await runtime.open(graph.encode(), { externalData }), runtime)
  }
  return { config, compile }
}

function programOf(session: InferenceSession, { tensor }: Runtime): Program {
  return {
    async run(feeds): Promise<(output: string) => Float32Array<ArrayBuffer>> {
      const wanted = Object.entries(feeds).filter(([name]) => session.inputNames.includes(name))
      const outputs = await session.run(Object.fromEntries(wanted.map(([name, feed]) => [name, tensor(feed)])))
      return (name) => {
        const values = outputs[name]?.data
        if (values instanceof Float32Array) return new Float32Array(values)
        throw new RangeError(`The graph has no output "${name}".`)
      }
    },
    release: () => session.release(),
  }
}
