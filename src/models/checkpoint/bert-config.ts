import { z } from 'zod'

const count = z.int().positive()

export const bertConfigSchema = z.object({
  model_type: z.literal('bert'),
  hidden_size: count,
  intermediate_size: count,
  num_hidden_layers: count,
  num_attention_heads: count,
  max_position_embeddings: count,
  vocab_size: count,
  layer_norm_eps: z.number().positive(),
  hidden_act: z.literal('gelu'),
  position_embedding_type: z.literal('absolute').optional(),
})

export type BertConfig = z.infer<typeof bertConfigSchema>
