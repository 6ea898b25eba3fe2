import { beforeAll, describe, expect, test } from 'vitest'
import { RERANKER, SMOLLM_135M } from '#models/catalogue/pinned.ts'
import { createDecoder } from '#models/decoding/decoder.ts'
import { convertCheckpoint } from '#models/engines/onnx/builder/convert.ts'
import { onnxLlama } from '#models/engines/onnx/llama-network.ts'
import { SELF_CHECK } from '#models/ladder/self-check.ts'
import { checkpointOf } from '#test/support/built-model.ts'
import { bothEncoders, divergences, graphLogits } from '#test/support/quantisation.ts'
import { bertLogit, llamaLogits, weightsOf } from '../support/plain-forward.ts'

const SLOW = { timeout: 20 * 60_000 }
const signal = new AbortController().signal
const largestGap = (a, b) => a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0)

describe('Llama', SLOW, () => {
  let llama
  beforeAll(async () => {
    llama = await checkpointOf(SMOLLM_135M)
  }, SLOW.timeout)

  test('the f32 graph equals a plain forward pass, also through a cache that was cropped', async () => {
    const tokens = llama.tokenizer.encode('The keeper paints the door')
    const expected = llamaLogits(weightsOf(llama.bytes()), llama.config, tokens)
    await llama.withGraph('float32', async (session) => {
      const decoder = createDecoder(onnxLlama(session, llama.config, 2))
      await decoder.nextLogits([...tokens.slice(0, 3), 11, 12, 13], signal)
      expect(largestGap(await decoder.nextLogits(tokens, signal), expected)).toBeLessThan(0.002)
    })
  })

  test.each(['rotated-int8', 'blockwise-int8'])('the %s graph stays within KL 0.02 of f32', async (recipe) => {
    const all = await divergences(llama, SELF_CHECK[0].content, graphLogits(recipe))
    expect(all.length).toBeGreaterThanOrEqual(64)
    expect(all.reduce((sum, value) => sum + value) / all.length).toBeLessThan(0.02)
  })
})

describe('BERT', SLOW, () => {
  let bert
  beforeAll(async () => {
    bert = await checkpointOf(RERANKER)
  }, SLOW.timeout)

  test('the f32 graph equals a plain forward pass whatever the padding, and the quantised one decides alike', async () => {
    const questions = [
      'When does the ferry leave?',
      'What colour is the door?',
      'Who repairs the roof?',
      'How much is the rent?',
      'Can I keep a dog?',
      'Where is the spare key?',
      'How long is the warranty?',
    ]
    const texts = [
      'The ferry leaves at noon.',
      'The door is green.',
      'The landlord repairs the roof and the gutters.',
      'Rent is 950 a month.',
      'Dogs are not allowed.',
      'The spare key is under the mat.',
      'The warranty lasts two years.',
      'It rained.',
    ]
    const [exact, quantised] = await bothEncoders(bert, async (encoder) =>
      (await Promise.all(questions.map((question) => encoder.score(question, texts, signal)))).flat(),
    )
    const plain = bertLogit(
      weightsOf(bert.bytes()),
      bert.config,
      bert.tokenizer.encode(questions[0]),
      bert.tokenizer.encode(texts[0]).slice(1),
    )
    expect(exact[0]).toBeCloseTo(plain, 3)
    expect(exact.filter((logit) => logit > 0).length).toBeGreaterThanOrEqual(4)
    expect(quantised.map((logit) => logit > 0)).toEqual(exact.map((logit) => logit > 0))
    expect(largestGap(exact, quantised)).toBeLessThan(0.6)
  })

  test('a cut checkpoint and an unknown family are refused by name', async () => {
    const convert = (config, bytes) =>
      convertCheckpoint({ config, safetensors: new Blob([bytes]), recipe: 'int8', writeWeights: () => {} })
    await expect(convert(bert.config, bert.bytes().subarray(0, 100_000))).rejects.toMatchObject({
      code: 'damaged-file',
    })
    await expect(convert({ model_type: 'gpt2' }, '')).rejects.toMatchObject({ code: 'unsupported-file' })
  })
})
