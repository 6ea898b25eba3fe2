import { MIRROR_FOLDER, pinnedRemoteFile } from '#models/catalogue/remote-files.ts'
import { createEncoder } from '#models/encoding/encoder.ts'
import { onnxBert } from '#models/engines/onnx/bert-network.ts'
import { onnxLlama } from '#models/engines/onnx/llama-network.ts'
import { softmax } from '../unit/support/plain-forward.ts'

/** The logits after each prefix of `tokens`, by one of a checkpoint's ONNX graphs. */
export const graphLogits =
  (recipe) =>
  (tokens, { withGraph, config }) =>
    withGraph(recipe, (session) => onnxLlama(session, config, tokens.length).read(tokens, 0, tokens.length))

/** The same by Alcove's own engine, in a worker from `withEngine`. */
export const engineLogits =
  (worker, model) =>
  (tokens, { config }) =>
    worker.evaluate(
      async ({ tokens, config, url }) => {
        const network = await globalThis.engine.network(config, await (await fetch(url)).blob(), tokens.length, 2)
        const all = []
        for (let at = 0; at < tokens.length; at += network.pieceTokens) {
          const piece = tokens.slice(at, at + network.pieceTokens)
          all.push(...(await network.read(piece, at, piece.length)))
        }
        return all
      },
      { tokens, config, url: MIRROR_FOLDER + pinnedRemoteFile(model, model.weights).path },
    )

/** What a search model's `embed` or `score` gives for each input, on Alcove's own engine. */
export const searchOnEngine = (worker, model, method, ...inputs) =>
  worker.evaluate((call) => globalThis.engine.search(...call), [model, method, inputs])

/** The divergence of a quantised model's next-token distribution from the f32 graph's, after each prefix of a text. */
export async function divergences(checkpoint, text, logitsOf) {
  const tokens = checkpoint.tokenizer.encode(text)
  const exact = (await graphLogits('float32')(tokens, checkpoint)).map(softmax)
  const quantised = (await logitsOf(tokens, checkpoint)).map(softmax)
  return exact.map((shares, at) =>
    shares.reduce((sum, share, token) => sum + (share > 0 ? share * Math.log(share / quantised[at][token]) : 0), 0),
  )
}

/** What `use` makes of the f32 encoder, and of the quantised one. */
export async function bothEncoders({ withGraph, tokenizer, role }, use) {
  const run = (recipe) =>
    withGraph(recipe, (session) =>
      use(createEncoder(onnxBert(session, role, 512), tokenizer, 256), new AbortController().signal),
    )
  return [await run('float32'), await run('int8')]
}
