import { MULTILINGUAL_EMBEDDER, RERANKER, SMOLLM_135M, SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { sample } from '#shared/random.ts'
import { checkpointOf } from '../../support/built-model.ts'
import { withEngine } from '../../support/open-engine.ts'
import { bothEncoders, divergences, engineLogits, graphLogits } from '../../support/quantisation.ts'
import { readJson, squadSchema } from '../data.ts'
import { eachCase, mean, type Suite, share, sizeOf } from '../suite.ts'

/** Quantised models against their f32 graphs. ONNX runs on the browser's WebAssembly runtime, but in Node. */
export default (async (options, report) => {
  const paragraphs = sample(
    readJson(squadSchema, options.data, 'squad2/dev.json').data.flatMap((article) => article.paragraphs),
    sizeOf(options, 10, 50),
  )
  const text = paragraphs
    .map(({ context }) => context)
    .join(' ')
    .slice(0, 900)
  for (const model of options.full ? [SMOLLM_135M, SMOLLM_360M] : [SMOLLM_135M]) {
    const checkpoint = await checkpointOf(model)
    const onEngine = await withEngine((worker) => divergences(checkpoint, text, engineLogits(worker, model)))
    report(mean(`${model.name}: KL from f32`, onEngine, { atMost: 0.02 }))
    const onOnnx = await divergences(checkpoint, text, graphLogits('rotated-int8'))
    report(mean(`${model.name} on ONNX Runtime: KL from f32`, onOnnx, { atMost: 0.02 }))
  }

  const [exact, quantised] = await bothEncoders(await checkpointOf(MULTILINGUAL_EMBEDDER), (encoder, signal) =>
    encoder.embed(
      paragraphs.map(({ context }) => context),
      signal,
    ),
  )
  const cosines = exact.map((vector, at) => vector.reduce((sum, value, index) => sum + value * quantised[at][index], 0))
  report({
    name: `${MULTILINGUAL_EMBEDDER.name}: least cosine to f32`,
    n: cosines.length,
    value: Math.min(...cosines),
    atLeast: 0.99,
  })

  const pairs = paragraphs.flatMap(({ context, qas }) => qas.slice(-2).map(({ question }) => ({ question, context })))
  const logits = await bothEncoders(await checkpointOf(RERANKER), (encoder, signal) =>
    eachCase('pairs', pairs, async ({ question, context }) => (await encoder.score(question, [context], signal))[0]),
  )
  report(
    share(
      `${RERANKER.name}: same side of zero as f32`,
      pairs.map((_, at) => logits[0][at] > 0 === logits[1][at] > 0),
      { atLeast: 0.98 },
    ),
  )
}) satisfies Suite
