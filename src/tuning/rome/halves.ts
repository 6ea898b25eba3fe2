import type { Addition } from '../graph/llama.ts'
import type { BaseModel, Program } from '../graph/program.ts'

/** A model cut after the layer that is edited, so that the part below runs once an edit. */
export interface Halves {
  layer: number
  /** Gives `hidden`, the `keys` that enter the layer's last projection, and their summed second `moments`. */
  lower: Program['run']
  /** Takes `hidden`. Gives the `losses`, and the `gradient` of their mean by `hidden`. */
  upper: Program['run']
  release(): Promise<void>
}

/** A subject's facts are looked up early, at about this share of the depth. */
const EDITED_DEPTH = 0.2

export async function openHalves({ config, compile }: BaseModel): Promise<Halves> {
  const { hidden_size: width, intermediate_size: wide, num_hidden_layers: depth } = config
  const edited = Math.floor(depth * EDITED_DEPTH)
  const lower = await compile(async ({ tape: { graph }, embed, layer }) => {
    const exposeKeys: Addition = (projection, input) => {
      if (projection !== 'down_proj') return undefined
      graph.output('keys', input, ['tokens', wide])
      graph.output('moments', graph.op('Gemm', [input, input], { transA: 1, transB: 0 }), [wide, wide])
      return undefined
    }
    let hidden = await embed()
    for (let index = 0; index < edited; index++) hidden = await layer(index, hidden)
    graph.output('hidden', await layer(edited, hidden, exposeKeys), ['tokens', width])
  })
  const upper = await compile(async ({ tape, layer, differentiateLoss }) => {
    const input = tape.watch(tape.graph.input('hidden', 'float32', ['tokens', width]))
    let hidden = input
    for (let index = edited + 1; index < depth; index++) hidden = await layer(index, hidden)
    tape.graph.output('gradient', (await differentiateLoss(hidden))(input), ['tokens', width])
  })
  return { layer: edited, lower: lower.run, upper: upper.run, release: () => lower.release().then(upper.release) }
}
