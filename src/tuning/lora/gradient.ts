import { type LlamaConfig, projectionSize } from '#models/checkpoint/llama-config.ts'
import type { Value } from '#models/engines/onnx/builder/operators.ts'
import type { LowRankUpdate, Projection } from '#shared/adapter.ts'
import { seededRandom } from '#shared/random.ts'
import type { TokenSequence } from '#storage/tables/adapters.ts'
import type { Addition } from '../graph/llama.ts'
import { linear } from '../graph/operations.ts'
import { pack } from '../graph/pack.ts'
import type { BaseModel, Feed } from '../graph/program.ts'

export interface Gradient {
  /** Of each scored token. */
  losses: Float32Array
  /** Of the mean loss, in the order of `factorsOf`. */
  factors: Float32Array[]
}

export interface Gradients {
  of(batch: TokenSequence[], updates: LowRankUpdate[]): Promise<Gradient>
  release(): Promise<void>
}

const RANK = 8
/** Manner lives in the upper layers, and the backward pass can stop where they begin. */
const TRAINED_LAYERS = 16
const TRAINED: Projection[] = ['q_proj', 'v_proj', 'up_proj', 'down_proj']

const firstTrainedLayer = (config: LlamaConfig): number => Math.max(0, config.num_hidden_layers - TRAINED_LAYERS)

export function factorsOf(updates: LowRankUpdate[]): Float32Array[] {
  return updates.flatMap(({ a, b }) => [a, b])
}

/** B starts at zero, so training starts from the model as it is. */
export function initialUpdates(config: LlamaConfig): LowRankUpdate[] {
  const random = seededRandom(1)
  const layers = Array.from({ length: config.num_hidden_layers }, (_, layer) => layer).slice(firstTrainedLayer(config))
  return layers.flatMap((layer) =>
    TRAINED.map((projection) => {
      const { inputs, outputs } = projectionSize(config, projection)
      const a = Float32Array.from({ length: RANK * inputs }, () => (2 * random() - 1) / Math.sqrt(inputs))
      return { layer, projection, rank: RANK, a, b: new Float32Array(outputs * RANK) }
    }),
  )
}

export async function openGradients({ config, compile }: BaseModel): Promise<Gradients> {
  const { run, release } = await compile(async (llama) => {
    const { tape } = llama
    const factors = new Map<Value, number[]>()
    function factor(name: string, shape: number[]): Value {
      const value = tape.watch(tape.graph.input(name, 'float32', shape))
      factors.set(value, shape)
      return value
    }
    const updatesOf =
      (layer: number): Addition =>
      (projection, input) => {
        if (layer < firstTrainedLayer(config) || !TRAINED.includes(projection)) return undefined
        const { inputs, outputs } = projectionSize(config, projection)
        const narrow = linear(tape, input, factor(`${layer}.${projection}.a`, [RANK, inputs]))
        return linear(tape, narrow, factor(`${layer}.${projection}.b`, [outputs, RANK]))
      }
    let hidden = await llama.embed()
    for (let layer = 0; layer < config.num_hidden_layers; layer++)
      hidden = await llama.layer(layer, hidden, updatesOf(layer))
    const gradientOf = await llama.differentiateLoss(hidden)
    for (const [value, shape] of factors) tape.graph.output(`gradient.${value.name}`, gradientOf(value), shape)
  })

  async function of(batch: TokenSequence[], updates: LowRankUpdate[]): Promise<Gradient> {
    const factors = updates.flatMap(({ layer, projection, rank, a, b }): [string, Feed][] => [
      [`${layer}.${projection}.a`, { values: a, shape: [rank, a.length / rank] }],
      [`${layer}.${projection}.b`, { values: b, shape: [b.length / rank, rank] }],
    ])
    const output = await run({ ...pack(config, batch), ...Object.fromEntries(factors) })
    return { losses: output('losses'), factors: factors.map(([name]) => output(`gradient.${name}`)) }
  }
  return { of, release }
}
