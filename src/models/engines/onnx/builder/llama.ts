import { PROJECTIONS, type Projection, projectionName } from '#shared/adapter.ts'
import { type LlamaConfig, projectionSize, rotaryAngle } from '../../../checkpoint/llama-config.ts'
import type { Layers } from './layers.ts'
import { ELEMENT_TYPES } from './onnx-format.ts'
import type { Value } from './operators.ts'

interface Llama extends Layers {
  config: LlamaConfig
  headSize: number
  /** The inputs of attention that every layer shares. */
  positions: [lastPositions: Value, totalLength: Value, cosines: Value, sines: Value]
  adapter: Map<Projection, [a: Value, b: Value]>
}

/** A decoder with a key-value cache. Its inputs, outputs and dimensions have the names that transformers.js expects. */
export async function buildLlama(layers: Layers, config: LlamaConfig): Promise<void> {
  const { graph } = layers
  const headSize = config.hidden_size / config.num_attention_heads
  const positions = positionInputs(layers, config, headSize)
  const llama = { ...layers, config, headSize, positions, adapter: adapterInputs(layers, config) }
  const ids = graph.input('input_ids', 'int64', ['batch_size', 'sequence_length'])

  let hidden = await llama.embedding('model.embed_tokens', ids)
  for (let index = 0; index < config.num_hidden_layers; index++) {
    hidden = graph.op('Add', [hidden, await attend(llama, index, hidden)])
    hidden = graph.op('Add', [hidden, await feedForward(llama, index, hidden)])
  }

  // The output matrix is the largest, so it sees only the last tokens. Asking for 0 starts the slice at 0: all of them.
  const kept = graph.op('Reshape', [graph.input('num_logits_to_keep', 'int64', []), graph.integers(1)])
  const end = graph.integers(config.max_position_embeddings)
  const last = graph.op('Slice', [hidden, graph.op('Neg', [kept]), end, graph.integers(1)])
  const project = llama.linear(await normalise(llama, 'model.norm', last))
  const logits = await project(llama.has('lm_head') ? 'lm_head' : 'model.embed_tokens')
  graph.output('logits', logits, ['batch_size', 'kept_length', config.vocab_size])
}

function positionInputs({ graph }: Layers, config: LlamaConfig, headSize: number): Llama['positions'] {
  const int32 = (value: Value): Value => graph.op('Cast', [value], { to: ELEMENT_TYPES.int32 })
  const one = graph.constant(BigInt64Array.of(1n), [])
  const mask = graph.input('attention_mask', 'int64', ['batch_size', 'total_sequence_length'])
  const lengths = graph.op('ReduceSum', [mask, graph.integers(1)], { keepdims: 0 })

  const pairs = headSize / 2
  const angles = Float64Array.from({ length: config.max_position_embeddings * pairs }, (_, index) =>
    rotaryAngle(config, Math.floor(index / pairs), index % pairs),
  )
  const shape = [config.max_position_embeddings, pairs]
  return [
    int32(graph.op('Sub', [lengths, one])),
    int32(graph.op('Gather', [graph.op('Shape', [mask]), one])),
    graph.weight(Float32Array.from(angles, Math.cos), shape),
    graph.weight(Float32Array.from(angles, Math.sin), shape),
  ]
}

/** An adapter is an input, so it changes with no reload. Each factor holds all layers: every input costs time in a run. */
function adapterInputs({ graph }: Layers, config: LlamaConfig): Llama['adapter'] {
  return new Map(
    PROJECTIONS.map((projection) => {
      const { inputs, outputs } = projectionSize(config, projection)
      const rank = `${projection}_rank`
      const a = graph.input(`adapter.${projection}.a`, 'float32', [config.num_hidden_layers, inputs, rank])
      const b = graph.input(`adapter.${projection}.b`, 'float32', [config.num_hidden_layers, rank, outputs])
      return [projection, [a, b]]
    }),
  )
}

/** Applies a layer's projections to one input, each with its part of the adapter. */
function projector(
  { graph, linear, adapter }: Llama,
  index: number,
  input: Value,
): (name: Projection) => Promise<Value> {
  const project = linear(input)
  const layer = graph.constant(BigInt64Array.of(BigInt(index)), [])
  return async (projection) => {
    const update = (adapter.get(projection) ?? []).reduce(
      (product, factor) => graph.op('MatMul', [product, graph.op('Gather', [factor, layer])]),
      input,
    )
    return graph.op('Add', [await project(projectionName(index, projection)), update])
  }
}

async function attend(llama: Llama, index: number, hidden: Value): Promise<Value> {
  const { graph, config } = llama
  const layer = `model.layers.${index}`
  const cacheShape = (length: string): (string | number)[] => [
    'batch_size',
    config.num_key_value_heads,
    length,
    llama.headSize,
  ]
  const project = projector(llama, index, await normalise(llama, `${layer}.input_layernorm`, hidden))
  const context = graph.op(
    'com.microsoft.GroupQueryAttention',
    [
      await project('q_proj'),
      await project('k_proj'),
      await project('v_proj'),
      graph.input(`past_key_values.${index}.key`, 'float32', cacheShape('past_sequence_length')),
      graph.input(`past_key_values.${index}.value`, 'float32', cacheShape('past_sequence_length')),
      ...llama.positions,
    ],
    { num_heads: config.num_attention_heads, kv_num_heads: config.num_key_value_heads, do_rotary: 1 },
  )
  graph.output(`present.${index}.key`, graph.extraOutput(context), cacheShape('total_sequence_length'))
  graph.output(`present.${index}.value`, graph.extraOutput(context), cacheShape('total_sequence_length'))
  return projector(llama, index, context)('o_proj')
}

async function feedForward(llama: Llama, index: number, hidden: Value): Promise<Value> {
  const { graph } = llama
  const layer = `model.layers.${index}`
  const project = projector(llama, index, await normalise(llama, `${layer}.post_attention_layernorm`, hidden))
  const gate = await project('gate_proj')
  const silu = graph.op('Mul', [gate, graph.op('Sigmoid', [gate])])
  return projector(llama, index, graph.op('Mul', [silu, await project('up_proj')]))('down_proj')
}

async function normalise(llama: Llama, layer: string, input: Value): Promise<Value> {
  return llama.graph.op('SimplifiedLayerNormalization', [input, await llama.parameter(`${layer}.weight`)], {
    axis: -1,
    epsilon: { float: llama.config.rms_norm_eps },
  })
}
