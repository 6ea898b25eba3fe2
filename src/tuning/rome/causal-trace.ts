import type { PreTrainedTokenizer } from '@huggingface/transformers'
import { chooseToken, lossOf } from '#models/decoding/sampling.ts'
import { AlcoveError } from '#shared/errors.ts'
import { seededRandom } from '#shared/random.ts'
import type { Fact } from '#storage/tables/adapters.ts'
import { mixRows } from '../graph/operations.ts'
import { matrixOf, pack } from '../graph/pack.ts'
import type { BaseModel } from '../graph/program.ts'
import { rowsOf } from '../numbers.ts'
import { placeSubject } from './subject.ts'

/** Where a model keeps a fact: blur the subject, put back one hidden state, and see how much of the answer returns. */
export interface CausalTrace {
  /** The token that the model would write next, and its chance with the subject whole and blurred. */
  answer: string
  clean: number
  blurred: number
  layers: number[]
  /** `chances` has the answer's chance when this token's state is put back after each of `layers`. */
  tokens: { text: string; inSubject: boolean; chances: number[] }[]
}

export interface Tracer {
  trace(fact: Omit<Fact, 'ending'>, onProgress: (fraction: number) => void): Promise<CausalTrace>
  release(): Promise<void>
}

const TRACED_LAYERS = 10
/** A pass holds the square of this many tokens. */
const MOST_TOKENS = 32
/** The spread of the noise, as a multiple of that of the embeddings. */
const BLUR = 3

export async function openTracer({ config, compile }: BaseModel, tokenizer: PreTrainedTokenizer): Promise<Tracer> {
  const { hidden_size: width, num_hidden_layers: depth } = config
  const stride = Math.ceil(depth / TRACED_LAYERS)
  const layers = Array.from({ length: Math.ceil(depth / stride) }, (_, at) => at * stride)
  const { run, release } = await compile(async (llama) => {
    const { graph } = llama.tape
    const embedded = await llama.embed()
    const meanSquare = graph.op('ReduceMean', [graph.op('Mul', [embedded, embedded]), graph.integers(0, 1)], {
      keepdims: 1,
    })
    const noise = graph.op('Mul', [graph.input('noise', 'float32', ['tokens', width]), graph.op('Sqrt', [meanSquare])])
    let hidden = graph.op('Add', [embedded, noise])
    for (let layer = 0; layer < depth; layer++) {
      hidden = await llama.layer(layer, hidden)
      if (layers.includes(layer))
        hidden = mixRows(llama.tape, graph.input(`sources.${layer}`, 'float32', ['tokens', 'tokens']), hidden)
    }
    graph.output('logits', await llama.logits(hidden), ['selected', config.vocab_size])
  })

  /** A pass holds the sentence once for each of its tokens, and once more. Copy 0 is clean; copy n gets token n back. */
  async function trace(fact: Omit<Fact, 'ending'>, onProgress: (fraction: number) => void): Promise<CausalTrace> {
    const { ids, first, last } = placeSubject(tokenizer, fact)
    const { length } = ids
    if (length > MOST_TOKENS) {
      throw new AlcoveError(
        'invalid-input',
        'That start is too long to trace. Keep it to about 20 words, or apply the edit without a trace.',
      )
    }
    const rows = length * (length + 1)
    const inSubject = (position: number): boolean => position >= first && position <= last
    const random = seededRandom(1)
    const noise = Float32Array.from({ length: length * width }, () => BLUR * Math.sqrt(3) * (2 * random() - 1))
    const feeds = {
      ...pack(
        config,
        Array.from({ length: length + 1 }, () => ({ ids: [...ids, 0], scoredFrom: length })),
      ),
      noise: matrixOf(rows, width, (row, column) =>
        row >= length && inSubject(row % length) ? (noise[(row % length) * width + column] ?? 0) : 0,
      ),
    }
    const sourceOf = (row: number): number => (row % length === Math.floor(row / length) ? row % length : row)
    const keep = matrixOf(rows, rows, (row, from) => Number(from === row))
    const restore = matrixOf(rows, rows, (row, from) => Number(from === sourceOf(row)))

    let answer = 0
    const byLayer: number[][] = []
    for (const restored of layers) {
      const sources = Object.fromEntries(
        layers.map((layer) => [`sources.${layer}`, layer === restored ? restore : keep]),
      )
      const logits = rowsOf((await run({ ...feeds, ...sources }))('logits'), config.vocab_size)
      answer = chooseToken(logits[0] ?? new Float32Array(), 0, random)
      onProgress(byLayer.push(logits.map((copy) => Math.exp(-lossOf(copy, answer)))) / layers.length)
    }
    const tokens = ids.map((id, position) => ({
      text: tokenizer.decode([id]),
      inSubject: inSubject(position),
      chances: byLayer.map((copies) => copies[position] ?? 0),
    }))
    const [clean = 0, blurred = 0] = [byLayer[0]?.[0], byLayer[0]?.[length]]
    return { answer: tokenizer.decode([answer]), clean, blurred, layers, tokens: tokens.slice(1) }
  }
  return { trace, release }
}
