import type { BertConfig } from '../../../checkpoint/bert-config.ts'
import type { Layers } from './layers.ts'
import { ELEMENT_TYPES } from './onnx-format.ts'
import type { Value } from './operators.ts'

interface Bert extends Layers {
  config: BertConfig
}

const TOKENS = ['batch_size', 'sequence_length']

/** Gives `logits` if the checkpoint has a classifier, as a cross-encoder does, and else `last_hidden_state`. */
export async function buildBert(layers: Layers, config: BertConfig): Promise<void> {
  const bert = { ...layers, config }
  const { graph } = bert
  const root = bert.has('bert.embeddings.word_embeddings') ? 'bert.' : ''
  const classifies = bert.has('classifier')
  const mask = graph.op('Cast', [graph.input('attention_mask', 'int64', TOKENS)], { to: ELEMENT_TYPES.int32 })

  let hidden = await embed(bert, `${root}embeddings`)
  for (let index = 0; index < config.num_hidden_layers; index++) {
    // A classifier reads the first token alone, so the last layer need not work out the others.
    const firstOnly = classifies && index === config.num_hidden_layers - 1
    const wanted = firstOnly
      ? graph.op('Slice', [hidden, graph.integers(0), graph.integers(1), graph.integers(1)])
      : hidden
    const layer = `${root}encoder.layer.${index}`
    hidden = await feedForward(bert, layer, await attend(bert, `${layer}.attention`, wanted, hidden, mask))
  }

  if (!classifies) return graph.output('last_hidden_state', hidden, [...TOKENS, config.hidden_size])
  const pooled = graph.op('Tanh', [await bert.linear(hidden)(`${root}pooler.dense`)])
  const logits = graph.op('Reshape', [await bert.linear(pooled)('classifier'), graph.integers(0, -1)])
  graph.output('logits', logits, ['batch_size', 'labels'])
}

async function embed(bert: Bert, layer: string): Promise<Value> {
  const { graph } = bert
  const ids = graph.input('input_ids', 'int64', TOKENS)
  const words = await bert.embedding(`${layer}.word_embeddings`, ids)
  const segments = graph.op('Gather', [
    await bert.parameter(`${layer}.token_type_embeddings.weight`),
    graph.input('token_type_ids', 'int64', TOKENS),
  ])
  const length = graph.op('Gather', [graph.op('Shape', [ids]), graph.integers(1)])
  const allPositions = await bert.parameter(`${layer}.position_embeddings.weight`)
  const positions = graph.op('Slice', [allPositions, graph.integers(0), length, graph.integers(0)])
  return addAndNormalise(bert, layer, graph.op('Add', [words, segments]), positions)
}

/** The tokens of `wanted` attend to those of `all`. */
async function attend(bert: Bert, layer: string, wanted: Value, all: Value, mask: Value): Promise<Value> {
  const project = bert.linear(all)
  const query = await (wanted === all ? project : bert.linear(wanted))(`${layer}.self.query`)
  const context = bert.graph.op(
    'com.microsoft.MultiHeadAttention',
    [query, await project(`${layer}.self.key`), await project(`${layer}.self.value`), undefined, mask],
    { num_heads: bert.config.num_attention_heads },
  )
  return addAndNormalise(bert, `${layer}.output`, await bert.linear(context)(`${layer}.output.dense`), wanted)
}

async function feedForward(bert: Bert, layer: string, input: Value): Promise<Value> {
  const wide = bert.graph.op('com.microsoft.Gelu', [await bert.linear(input)(`${layer}.intermediate.dense`)])
  return addAndNormalise(bert, `${layer}.output`, await bert.linear(wide)(`${layer}.output.dense`), input)
}

async function addAndNormalise(bert: Bert, layer: string, left: Value, right: Value): Promise<Value> {
  const scale = await bert.parameter(`${layer}.LayerNorm.weight`)
  const bias = await bert.parameter(`${layer}.LayerNorm.bias`)
  return bert.graph.op('LayerNormalization', [bert.graph.op('Add', [left, right]), scale, bias], {
    axis: -1,
    epsilon: { float: bert.config.layer_norm_eps },
  })
}
