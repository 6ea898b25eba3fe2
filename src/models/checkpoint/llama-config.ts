import { z } from 'zod'
import type { Projection } from '#shared/adapter.ts'
import { HADAMARD_SIZE } from './hadamard.ts'

const count = z.int().positive()

export const llamaConfigSchema = z.object({
  model_type: z.literal('llama'),
  hidden_size: count.multipleOf(HADAMARD_SIZE),
  intermediate_size: count.multipleOf(HADAMARD_SIZE),
  num_hidden_layers: count,
  num_attention_heads: count,
  num_key_value_heads: count,
  max_position_embeddings: count,
  vocab_size: count,
  rms_norm_eps: z.number().positive(),
  rope_theta: z.number().positive(),
  hidden_act: z.literal('silu'),
  rope_scaling: z.null().optional(),
  rope_interleaved: z.literal(false).optional(),
})

export type LlamaConfig = z.infer<typeof llamaConfigSchema>

export function projectionSize(config: LlamaConfig, projection: Projection): { inputs: number; outputs: number } {
  const { hidden_size: hidden, intermediate_size: wide } = config
  const shared = (hidden / config.num_attention_heads) * config.num_key_value_heads
  const outputs = {
    q_proj: hidden,
    k_proj: shared,
    v_proj: shared,
    o_proj: hidden,
    gate_proj: wide,
    up_proj: wide,
    down_proj: hidden,
  }
  return { inputs: projection === 'down_proj' ? wide : hidden, outputs: outputs[projection] }
}

/** How far a head's `pair`th pair of values is turned at a position. */
export function rotaryAngle(config: LlamaConfig, position: number, pair: number): number {
  return position * config.rope_theta ** ((-2 * pair * config.num_attention_heads) / config.hidden_size)
}
