import type { BertConfig } from '../../../checkpoint/bert-config.ts'
import type { Address } from '../kernels.ts'
import type { PackedMatrix, Table, WeightPlan } from '../weight-plan.ts'

export interface Dense extends PackedMatrix {
  biases: Address
}

/** A norm is its gains, and then its biases. */
export interface BertLayer {
  queriesKeysValues: Dense
  attentionOutput: Dense
  attentionNorm: Address
  widen: Dense
  feedForwardOutput: Dense
  feedForwardNorm: Address
}

export interface BertWeights {
  words: Table
  positions: Address
  segments: Address
  embeddingNorm: Address
  layers: BertLayer[]
  /** A cross-encoder's. `logit` is its weights, and then its bias. */
  classifier?: { pooler: Dense; logit: Address }
}

export function bertWeights(plan: WeightPlan, config: BertConfig, classifies: boolean): BertWeights {
  const { hidden_size: width, intermediate_size: innerWidth } = config
  const norm = (part: string): Address => plan.floats(2 * width, `${part}.LayerNorm.weight`, `${part}.LayerNorm.bias`)
  const dense = (inputs: number, outputs: number, ...parts: string[]): Dense => ({
    ...plan.matrix(inputs, outputs, ...parts.map((part) => `${part}.weight`)),
    biases: plan.floats(outputs, ...parts.map((part) => `${part}.bias`)),
  })

  function layer(name: string): BertLayer {
    const projections = ['query', 'key', 'value'].map((part) => `${name}.attention.self.${part}`)
    return {
      queriesKeysValues: dense(width, 3 * width, ...projections),
      attentionOutput: dense(width, width, `${name}.attention.output.dense`),
      attentionNorm: norm(`${name}.attention.output`),
      widen: dense(width, innerWidth, `${name}.intermediate.dense`),
      feedForwardOutput: dense(innerWidth, width, `${name}.output.dense`),
      feedForwardNorm: norm(`${name}.output`),
    }
  }

  return {
    words: plan.table(config.vocab_size, width, 'embeddings.word_embeddings.weight'),
    positions: plan.floats(config.max_position_embeddings * width, 'embeddings.position_embeddings.weight'),
    segments: plan.floats(2 * width, 'embeddings.token_type_embeddings.weight'),
    embeddingNorm: norm('embeddings'),
    layers: Array.from({ length: config.num_hidden_layers }, (_, index) => layer(`encoder.layer.${index}`)),
    ...(classifies && {
      classifier: {
        pooler: dense(width, width, 'pooler.dense'),
        logit: plan.floats(width + 1, 'classifier.weight', 'classifier.bias'),
      },
    }),
  }
}
