import type { PreTrainedTokenizer } from '@huggingface/transformers'
import { chatTokens, documentTokens, textTokens } from '#models/tokens/prompt-tokens.ts'
import { AlcoveError } from '#shared/errors.ts'
import { sample } from '#shared/random.ts'
import type { Curriculum, TokenSequence } from '#storage/tables/adapters.ts'
import generalText from '../general-text.txt?raw'
import { rowCount } from '../graph/pack.ts'
import type { Sample } from './samples.ts'

const STEP_TOKENS = 128
const MOST_STEPS = 100
/** With more passes over a little data, a model learns it by heart. */
const MOST_PASSES = 3
/** One step in this many is on general text, against forgetting. */
const GENERAL_EVERY = 4
const LEAST_TOKENS = 250
const HELD_BACK = { share: 0.1, mostBatches: 2 }
const PROMPT_CHARACTERS = 160
/** A text that goes on in another sequence repeats this much unscored, or the model would learn to begin mid-sentence. */
const LEAD_IN_TOKENS = 8
/** A large file is sampled in pieces of this size, so that only what will be used is tokenised. */
const PIECE_CHARACTERS = 2000
const MOST_PIECES = 1000

const scoredIn = (sequences: TokenSequence[]): number =>
  sequences.reduce((count, { ids, scoredFrom }) => count + ids.length - scoredFrom, 0)

/** Decides what every step of a run will see. The same samples give the same run. */
export function curriculumOf(tokenizer: PreTrainedTokenizer, name: string, samples: Sample[]): Curriculum {
  const pieces = sample(samples.filter(({ text }) => text.trim()).flatMap(piecesOf), MOST_PIECES)
  const sequences = sample(
    pieces.flatMap((piece) => sequencesOf(tokenizer, name, piece)),
    Infinity,
  )
  const tokens = scoredIn(sequences)
  if (tokens < LEAST_TOKENS) {
    const cause = `There is too little to learn from: ${tokens} tokens of replies, where ${LEAST_TOKENS} (about 200 words) are the least.`
    throw new AlcoveError('invalid-input', `${cause} Add examples, pick more replies, or choose a file.`)
  }
  const held = batchesOf(sequences.slice(0, Math.ceil(sequences.length * HELD_BACK.share))).slice(
    0,
    HELD_BACK.mostBatches,
  )
  const rest = sequences.slice(held.flat().length)
  const own = Array.from({ length: MOST_PASSES }, (_, pass) => batchesOf(sample(rest, Infinity, pass))).flat()
  const general = sample(generalSequences(tokenizer), Infinity)
  const steps = own.flatMap((batch, at) => {
    const turn = (at + 1) / (GENERAL_EVERY - 1)
    return Number.isInteger(turn) ? [batch, general.slice(turn % general.length).slice(0, 1)] : [batch]
  })
  return { steps: steps.slice(0, MOST_STEPS), held }
}

/** The general text that comes with the app, a paragraph to a sequence. */
export function generalSequences(tokenizer: PreTrainedTokenizer): TokenSequence[] {
  return generalText.split('\n').flatMap((text) => sequencesOf(tokenizer, '', { text }))
}

function piecesOf({ prompt, text }: Sample): Sample[] {
  if (prompt !== undefined) return [{ prompt, text: text.slice(0, PIECE_CHARACTERS) }]
  return (text.match(new RegExp(`.{1,${PIECE_CHARACTERS}}(?:\\n|$)|.{1,${PIECE_CHARACTERS}}`, 'gsu')) ?? []).map(
    (piece) => ({ text: piece }),
  )
}

/** Only the text is scored, never its prompt. Text too long for a step goes on in further sequences. */
function sequencesOf(tokenizer: PreTrainedTokenizer, name: string, { prompt, text }: Sample): TokenSequence[] {
  const plain = documentTokens(tokenizer, '')
  const isReply = prompt !== undefined
  const asked = isReply
    ? chatTokens(tokenizer, [
        { role: 'system', content: `You are ${name}.` },
        { role: 'user', content: prompt.slice(-PROMPT_CHARACTERS) },
      ]).slice(-STEP_TOKENS / 2)
    : plain
  const left = [...textTokens(tokenizer, text), ...(isReply ? [tokenizer.eos_token_id] : [])]
  const sequences: TokenSequence[] = []
  for (let start = asked; left.length > 0; ) {
    const ids = [...start, ...left.splice(0, STEP_TOKENS + 1 - start.length)]
    sequences.push({ ids, scoredFrom: start.length })
    start = [...plain, ...ids.slice(-LEAD_IN_TOKENS)]
  }
  return sequences
}

/** Each sequence joins the first batch that has room for it. */
function batchesOf(sequences: TokenSequence[]): TokenSequence[][] {
  const batches: TokenSequence[][] = []
  for (const sequence of sequences) {
    const open = batches.find((batch) => rowCount([...batch, sequence]) <= STEP_TOKENS)
    if (open) open.push(sequence)
    else batches.push([sequence])
  }
  return batches
}
