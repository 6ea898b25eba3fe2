import { createWriteStream, existsSync, mkdirSync, renameSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { PinnedChatModel } from '#models/catalogue/types.ts'
import type { LlamaConfig } from '#models/checkpoint/llama-config.ts'
import { quantise, readFloats } from '#models/checkpoint/quantise.ts'
import { type Matrix, openSafetensors } from '#models/checkpoint/safetensors.ts'
import { cacheFolder } from '../../src/cli/mirror/cache-folder.ts'
import { checkpointOf } from '../support/built-model.ts'

const BLOCK = { weights: 32, bytes: 34 }
const VALUE_TYPES = { uint32: 4, float32: 6, string: 8 }
const TENSOR_TYPES = { F32: 0, Q8_0: 8 }
const ALIGNMENT = 32
const NAMES = {
  embed_tokens: 'token_embd',
  norm: 'output_norm',
  input_layernorm: 'attn_norm',
  q_proj: 'attn_q',
  k_proj: 'attn_k',
  v_proj: 'attn_v',
  o_proj: 'attn_output',
  post_attention_layernorm: 'ffn_norm',
  gate_proj: 'ffn_gate',
  up_proj: 'ffn_up',
  down_proj: 'ffn_down',
}

const bytesOf = (values: ArrayBufferView): Buffer => Buffer.from(values.buffer)
const uint32 = (value: number): Buffer => bytesOf(Uint32Array.of(value))
const uint64 = (value: number): Buffer => bytesOf(BigUint64Array.of(BigInt(value)))
const text = (value: string): Buffer => Buffer.concat([uint64(value.length), Buffer.from(value)])
const padded = (bytes: Buffer): Buffer => Buffer.concat([bytes], aligned(bytes.length))
const aligned = (length: number): number => Math.ceil(length / ALIGNMENT) * ALIGNMENT

/**
 * The path of a model as Q8_0 for llama.cpp, which is written once. It is for timing alone: it has no tokenizer, and
 * its queries and keys are not put in llama.cpp's order.
 */
export async function ggufOf(model: PinnedChatModel): Promise<string> {
  const path = join(cacheFolder(), 'bench', `${model.weights.sha256}.gguf`)
  if (existsSync(path)) return path
  const { config, safetensors } = await checkpointOf(model)
  const checkpoint = await openSafetensors(safetensors)
  const tensors = checkpoint.names.map((name) => ({ name: ggufName(name), ...checkpoint.matrix(name) }))
  mkdirSync(dirname(path), { recursive: true })
  await pipeline(
    async function* () {
      yield padded(header(config, tensors))
      for (const tensor of tensors)
        yield padded(tensor.rows > 1 ? await asQ8(tensor) : bytesOf(await readFloats(tensor, 'rows')))
    },
    createWriteStream(`${path}.part`),
  )
  renameSync(`${path}.part`, path)
  return path
}

function ggufName(name: string): string {
  const layer = /\d+/.exec(name)
  return `${layer ? `blk.${layer}.` : ''}${NAMES[name.split('.').at(-2)]}.weight`
}

function header(config: LlamaConfig, tensors: (Matrix & { name: string })[]): Buffer {
  const whole = (value: number): Buffer[] => [uint32(VALUE_TYPES.uint32), uint32(value)]
  const float = (value: number): Buffer[] => [uint32(VALUE_TYPES.float32), bytesOf(Float32Array.of(value))]
  const facts = Object.entries({
    'general.architecture': [uint32(VALUE_TYPES.string), text('llama')],
    'tokenizer.ggml.model': [uint32(VALUE_TYPES.string), text('none')],
    'llama.vocab_size': whole(config.vocab_size),
    'llama.context_length': whole(config.max_position_embeddings),
    'llama.block_count': whole(config.num_hidden_layers),
    'llama.embedding_length': whole(config.hidden_size),
    'llama.feed_forward_length': whole(config.intermediate_size),
    'llama.attention.head_count': whole(config.num_attention_heads),
    'llama.attention.head_count_kv': whole(config.num_key_value_heads),
    'llama.attention.layer_norm_rms_epsilon': float(config.rms_norm_eps),
    'llama.rope.freq_base': float(config.rope_theta),
  })
  let offset = 0
  const listing = tensors.flatMap(({ name, rows, columns }) => {
    const shape = rows > 1 ? [columns, rows] : [columns]
    const entry = [
      text(name),
      uint32(shape.length),
      ...shape.map(uint64),
      uint32(TENSOR_TYPES[rows > 1 ? 'Q8_0' : 'F32']),
      uint64(offset),
    ]
    offset += aligned(rows > 1 ? ((rows * columns) / BLOCK.weights) * BLOCK.bytes : columns * 4)
    return entry
  })
  const start = [Buffer.from('GGUF'), uint32(3), uint64(tensors.length), uint64(facts.length)]
  return Buffer.concat([...start, ...facts.flatMap(([key, value]) => [text(key), ...value]), ...listing])
}

/** Each block is a float16 scale and its weights. */
async function asQ8(matrix: Matrix): Promise<Buffer> {
  const { values, scales } = await quantise(matrix, 'rows', BLOCK.weights)
  const [weights, blocks] = [bytesOf(values), Buffer.alloc(scales.length * BLOCK.bytes)]
  new Uint32Array(scales.buffer).forEach((bits, block) => {
    // The exponent moves from a bias of 127 to one of 15, and the fraction loses 13 bits.
    blocks.writeUInt16LE(Math.max(0, (bits >> 13) - (112 << 10)), block * BLOCK.bytes)
    weights.copy(blocks, block * BLOCK.bytes + 2, block * BLOCK.weights, (block + 1) * BLOCK.weights)
  })
  return blocks
}
