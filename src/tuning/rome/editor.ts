/** Rank-one model editing, after Meng, Bau, Andonian and Belinkov (2022). */
import type { PreTrainedTokenizer } from '@huggingface/transformers'
import { textTokens } from '#models/tokens/prompt-tokens.ts'
import type { LowRankUpdate } from '#shared/adapter.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { Fact } from '#storage/tables/adapters.ts'
import { adamStep, zeroMoments } from '../adam.ts'
import { pack, rowCount } from '../graph/pack.ts'
import type { BaseModel, Feeds } from '../graph/program.ts'
import { generalSequences } from '../lora/curriculum.ts'
import { addScaled, dot, mean, rowsOf } from '../numbers.ts'
import { solve } from './cholesky.ts'
import { type Halves, openHalves } from './halves.ts'
import { placeSubject } from './subject.ts'
import { type Keep, whiteningOf } from './whitening.ts'

export interface Editor {
  edit(fact: Fact, onProgress: (fraction: number) => void): Promise<LowRankUpdate>
  release(): Promise<void>
}

/** The sentence is learned after each of these, so that the edit does not hang on what comes before it. */
const CONTEXTS = ['', 'It rained all week. ', 'Notes:\n']
const MOST_STEPS = 40
const RATE = 1.5
const GOOD_LOSS = 0.05
/** With the new ending less likely than this, the edit has not taken. */
const WORST_LOSS = 2.5

export async function openEditor(base: BaseModel, tokenizer: PreTrainedTokenizer, keep: Keep): Promise<Editor> {
  const { config } = base
  const halves = await openHalves(base)
  async function* generalMoments(): AsyncGenerator<Float32Array> {
    for (const sequence of generalSequences(tokenizer)) yield (await halves.lower(pack(config, [sequence])))('moments')
  }
  const whitening = await keep(() => whiteningOf(config.intermediate_size, generalMoments()))

  async function edit(fact: Fact, onProgress: (fraction: number) => void): Promise<LowRankUpdate> {
    const ending = textTokens(tokenizer, ` ${fact.ending}`)
    const placed = CONTEXTS.map((context) => placeSubject(tokenizer, fact, context))
    const sequences = placed.map(({ ids }) => ({ ids: [...ids, ...ending], scoredFrom: ids.length }))
    const feeds = pack(config, sequences)
    const lower = await halves.lower(feeds)
    const keys = rowsOf(lower('keys'), config.intermediate_size)

    const subjectRows = placed.map(({ last }, at) => rowCount(sequences.slice(0, at)) + last)
    const key = new Float32Array(config.intermediate_size)
    for (const row of keys.filter((_, at) => subjectRows.includes(at))) addScaled(key, row, 1 / placed.length)
    // C⁻¹k answers to the subject's key, and as little as it can to those of ordinary text.
    const whitened = solve(whitening, key)
    const strength = dot(whitened, key)
    const a = whitened.map((value) => value / strength)

    const responses = keys.map((row) => dot(row, a))
    const b = await findValue(halves, feeds, lower('hidden'), responses, onProgress)
    return { layer: halves.layer, projection: 'down_proj', rank: 1, a, b }
  }
  return { edit, release: halves.release }
}

/** The vector that brings the new ending when each token gets it in the measure of its response. */
async function findValue(
  { upper }: Halves,
  feeds: Feeds,
  hidden: Float32Array,
  responses: number[],
  onProgress: (fraction: number) => void,
): Promise<Float32Array<ArrayBuffer>> {
  const width = hidden.length / responses.length
  const value = new Float32Array(width)
  const moments = zeroMoments(width)
  for (let step = 1; ; step++) {
    const edited = hidden.slice()
    for (const [row, state] of rowsOf(edited, width).entries()) addScaled(state, value, responses[row] ?? 0)
    const output = await upper({ ...feeds, hidden: { values: edited, shape: [responses.length, width] } })
    const loss = mean(output('losses'))
    if (loss < (step > MOST_STEPS ? WORST_LOSS : GOOD_LOSS)) return value
    if (step > MOST_STEPS) {
      throw new AlcoveError(
        'training-diverged',
        'The edit did not take, so nothing was changed. Try a shorter ending, or another start.',
      )
    }
    const gradient = new Float32Array(width)
    for (const [row, slopes] of rowsOf(output('gradient'), width).entries())
      addScaled(gradient, slopes, responses[row] ?? 0)
    adamStep(value, gradient, moments, { step, rate: RATE })
    onProgress(step / MOST_STEPS)
  }
}
