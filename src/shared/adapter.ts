/** The linear layers of a Llama block, by their PyTorch names. */
export const PROJECTIONS = ['q_proj', 'k_proj', 'v_proj', 'o_proj', 'gate_proj', 'up_proj', 'down_proj'] as const
export type Projection = (typeof PROJECTIONS)[number]

/** Adds B·A to the weights of one projection. Both are laid out by rows, as PEFT has them. */
export interface LowRankUpdate {
  layer: number
  projection: Projection
  rank: number
  /** [rank, inputs] */
  a: Float32Array<ArrayBuffer>
  /** [outputs, rank] */
  b: Float32Array<ArrayBuffer>
}

/** Changes to a model that leave its own weights whole. Updates of one projection add up. */
export interface Adapter {
  /** Two adapters with one id have the same updates. */
  id: string
  updates: LowRankUpdate[]
}

export function projectionName(layer: number, projection: Projection): string {
  return `model.layers.${layer}.${/^[qkvo]_/.test(projection) ? 'self_attn' : 'mlp'}.${projection}`
}
