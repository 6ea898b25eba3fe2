import { type Projection, projectionName } from '#shared/adapter.ts'
import { type LlamaConfig, projectionSize } from '../../../checkpoint/llama-config.ts'
import type { Address } from '../kernels.ts'
import type { PackedMatrix, Table, WeightPlan } from '../weight-plan.ts'

/** Projections that share an input, as one matrix. Each has its outputs from `first` on. */
export interface Projections extends PackedMatrix {
  parts: { projection: Projection; first: number }[]
}

export interface LlamaLayer {
  attentionGains: Address
  queriesKeysValues: Projections
  attentionOutput: Projections
  feedForwardGains: Address
  gatesAndValues: Projections
  feedForwardOutput: Projections
}

export interface LlamaWeights {
  embeddings: Table
  layers: LlamaLayer[]
  finalGains: Address
  logits: PackedMatrix
}

export function llamaWeights(plan: WeightPlan, config: LlamaConfig): LlamaWeights {
  const { hidden_size: width, vocab_size: words } = config

  function joined(layer: number, ...projections: [Projection, ...Projection[]]): Projections {
    let outputs = 0
    const parts = projections.map((projection) => {
      const first = outputs
      outputs += projectionSize(config, projection).outputs
      return { projection, first }
    })
    const tensors = projections.map((projection) => `${projectionName(layer, projection)}.weight`)
    return { ...plan.matrix(projectionSize(config, projections[0]).inputs, outputs, ...tensors), parts }
  }

  return {
    embeddings: plan.table(words, width, 'model.embed_tokens.weight'),
    layers: Array.from({ length: config.num_hidden_layers }, (_, layer) => ({
      attentionGains: plan.floats(width, `model.layers.${layer}.input_layernorm.weight`),
      queriesKeysValues: joined(layer, 'q_proj', 'k_proj', 'v_proj'),
      attentionOutput: joined(layer, 'o_proj'),
      feedForwardGains: plan.floats(width, `model.layers.${layer}.post_attention_layernorm.weight`),
      gatesAndValues: joined(layer, 'gate_proj', 'up_proj'),
      feedForwardOutput: joined(layer, 'down_proj'),
    })),
    finalGains: plan.floats(width, 'model.norm.weight'),
    logits: plan.matrix(width, words, 'lm_head.weight'),
  }
}
