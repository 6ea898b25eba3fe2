import {
  ENGLISH_EMBEDDER,
  MULTILINGUAL_EMBEDDER,
  RERANKER,
  SMOLLM_135M,
  SMOLLM_360M,
} from '#models/catalogue/pinned.ts'
import { sample } from '#shared/random.ts'
import { nodeEmbedder } from '../../../scripts/lib/search-models.ts'
import { checkpointOf } from '../../support/built-model.ts'
import { withEngine } from '../../support/open-engine.ts'
import { bothEncoders, divergences, engineLogits, graphLogits, searchOnEngine } from '../../support/quantisation.ts'
import { readJson, squadSchema } from '../data.ts'
import { eachCase, mean, type Report, type Suite, share, sizeOf } from '../suite.ts'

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

  await compareEmbedders(
    paragraphs.map(({ context }) => context),
    report,
  )
  await compareRerankers(
    paragraphs.flatMap(({ context, qas }) =>
      qas.slice(-2).map(({ question }) => ({ query: question, texts: [context] })),
    ),
    report,
  )
}) satisfies Suite

async function compareEmbedders(texts: string[], report: Report): Promise<void> {
  function leastCosine(name: string, vectors: Float32Array[], others: Float32Array[], atLeast: number): void {
    const cosines = vectors.map((vector, at) =>
      vector.reduce((sum, value, index) => sum + value * others[at][index], 0),
    )
    report({ name, n: cosines.length, value: Math.min(...cosines), atLeast })
  }
  const onEngine = async (model) => (await withEngine((worker) => searchOnEngine(worker, model, 'embed', { texts })))[0]
  const { name } = MULTILINGUAL_EMBEDDER
  const [exact, onOnnx] = await bothEncoders(await checkpointOf(MULTILINGUAL_EMBEDDER), (encoder, signal) =>
    encoder.embed(texts, signal),
  )
  leastCosine(`${name}: least cosine to f32`, await onEngine(MULTILINGUAL_EMBEDDER), exact, 0.99)
  leastCosine(`${name} on ONNX Runtime: least cosine to f32`, onOnnx, exact, 0.99)
  // This one is published quantised. What matters is that a library can hold vectors from both engines.
  const stored = await nodeEmbedder(ENGLISH_EMBEDDER).embed(texts)
  leastCosine(`${ENGLISH_EMBEDDER.name}: least cosine to ONNX Runtime`, await onEngine(ENGLISH_EMBEDDER), stored, 0.98)
}

async function compareRerankers(pairs: { query: string; texts: string[] }[], report: Report): Promise<void> {
  const [exact, onOnnx] = await bothEncoders(await checkpointOf(RERANKER), (encoder, signal) =>
    eachCase('pairs', pairs, async ({ query, texts }) => (await encoder.score(query, texts, signal))[0]),
  )
  const onEngine = (await withEngine((worker) => searchOnEngine(worker, RERANKER, 'score', ...pairs))).flat()
  for (const [name, logits] of [
    [RERANKER.name, onEngine],
    [`${RERANKER.name} on ONNX Runtime`, onOnnx],
  ]) {
    const sameSide = exact.map((logit, at) => logit > 0 === logits[at] > 0)
    report(share(`${name}: same side of zero as f32`, sameSide, { atLeast: 0.98 }))
    const errors = exact.map((logit, at) => Math.abs(logit - logits[at]))
    report(mean(`${name}: mean error of a logit`, errors))
  }
}
