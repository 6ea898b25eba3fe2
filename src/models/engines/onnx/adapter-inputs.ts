import { Tensor } from '@huggingface/transformers'
import { type LowRankUpdate, PROJECTIONS, type Projection } from '#shared/adapter.ts'
import { groupBy } from '#shared/group-by.ts'
import { type LlamaConfig, projectionSize } from '../../checkpoint/llama-config.ts'

/** The updates as the graph takes them. With none, the factors are zero and the model is as it was. */
export function adapterInputs(config: LlamaConfig, updates: LowRankUpdate[] = []): Record<string, Tensor> {
  const factorsOf = (projection: Projection): Record<string, Tensor> =>
    stack(
      config,
      projection,
      updates.filter((update) => update.projection === projection),
    )
  return Object.assign({}, ...PROJECTIONS.map(factorsOf))
}

/** The updates of one layer lie side by side along the rank, which adds them up. */
function stack(config: LlamaConfig, projection: Projection, updates: LowRankUpdate[]): Record<string, Tensor> {
  const { inputs, outputs } = projectionSize(config, projection)
  const layers = config.num_hidden_layers
  const byLayer = groupBy(updates, ({ layer }) => layer)
  const rank = Math.max(1, ...Array.from(byLayer.values(), (own) => own.reduce((sum, update) => sum + update.rank, 0)))
  const a = new Float32Array(layers * inputs * rank)
  const b = new Float32Array(layers * rank * outputs)
  for (const [layer, own] of byLayer) {
    let first = 0
    for (const update of own) {
      update.a.forEach((value, at) => {
        a[(layer * inputs + (at % inputs)) * rank + first + Math.floor(at / inputs)] = value
      })
      update.b.forEach((value, at) => {
        b[(layer * rank + first + (at % update.rank)) * outputs + Math.floor(at / update.rank)] = value
      })
      first += update.rank
    }
  }
  return {
    [`adapter.${projection}.a`]: new Tensor('float32', a, [layers, inputs, rank]),
    [`adapter.${projection}.b`]: new Tensor('float32', b, [layers, rank, outputs]),
  }
}
