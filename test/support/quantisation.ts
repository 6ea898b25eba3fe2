import { adapterInputs } from '#models/engines/onnx/adapter-inputs.ts'
import { createEncoder } from '#models/engines/onnx/encoder.ts'
import { integerTensor } from '#models/engines/onnx/tensors.ts'
import { softmax } from '../unit/support/plain-forward.ts'

const RECIPES_OF_LLAMA = { wasm: 'rotated-int8', webgpu: 'blockwise-int8' }

/** The divergence of the quantised graph's next-token distribution from the f32 graph's, after each prefix of a text. */
export async function divergences({ withGraph, tokenizer, config }, text, device) {
  const tokens = tokenizer.encode(text)
  const inputs = {
    ...adapterInputs(config),
    input_ids: integerTensor(tokens, [1, tokens.length]),
    attention_mask: integerTensor(
      tokens.map(() => 1),
      [1, tokens.length],
    ),
    num_logits_to_keep: integerTensor([0], []),
  }
  const distributions = (recipe) =>
    withGraph(recipe, async (session) => {
      const { data } = (await session.run(inputs))('logits')
      return tokens.map((_, at) => softmax(data.subarray(at * config.vocab_size, (at + 1) * config.vocab_size)))
    })
  const [exact, quantised] = [await distributions('float32'), await distributions(RECIPES_OF_LLAMA[device])]
  return exact.map((shares, at) =>
    shares.reduce((sum, share, token) => sum + (share > 0 ? share * Math.log(share / quantised[at][token]) : 0), 0),
  )
}

/** What `use` makes of the f32 encoder, and of the quantised one. */
export async function bothEncoders({ withGraph, tokenizer }, use) {
  const run = (recipe) =>
    withGraph(recipe, (session) =>
      use(createEncoder(session, tokenizer, { maxTokens: 256, batchTokens: 512 }), new AbortController().signal),
    )
  return [await run('float32'), await run('int8')]
}
