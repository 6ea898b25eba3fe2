import { projectionSize } from '#models/checkpoint/llama-config.ts'
import { PROJECTIONS, projectionName } from '#shared/adapter.ts'
import { seededRandom } from '#shared/random.ts'
import { writeSafetensors } from '#tuning/peft/write-safetensors.ts'

export const TINY = {
  model_type: 'llama',
  hidden_size: 64,
  intermediate_size: 128,
  num_hidden_layers: 2,
  num_attention_heads: 4,
  num_key_value_heads: 2,
  max_position_embeddings: 64,
  vocab_size: 40,
  rms_norm_eps: 1e-5,
  rope_theta: 100,
  hidden_act: 'silu',
}

export function noise(length, size, seed) {
  const random = seededRandom(seed)
  return Float32Array.from({ length }, () => size * (2 * random() - 1))
}

/** Random weights, large enough for attention and the gates to matter. */
export function tinyCheckpoint(config = TINY) {
  const { hidden_size: width, vocab_size: words } = config
  const layers = [0, 1].flatMap((layer) => [
    ...['input', 'post_attention'].map((name) => [`model.layers.${layer}.${name}_layernorm`, [width], 1.5]),
    ...PROJECTIONS.map((name) => [
      projectionName(layer, name),
      [projectionSize(config, name).outputs, projectionSize(config, name).inputs],
      0.25,
    ]),
  ])
  return writeSafetensors(
    [['model.embed_tokens', [words, width], 0.5], ['model.norm', [width], 1], ...layers].map(
      ([name, shape, size], seed) => ({
        name: `${name}.weight`,
        shape,
        values: noise(
          shape.reduce((a, b) => a * b),
          size,
          seed,
        ),
      }),
    ),
  )
}

export function randomUpdate(layer, projection, rank, seed = 1) {
  const { inputs, outputs } = projectionSize(TINY, projection)
  return { layer, projection, rank, a: noise(rank * inputs, 0.2, seed), b: noise(outputs * rank, 0.2, seed + 1000) }
}
