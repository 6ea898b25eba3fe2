/**
 * What browser apps usually do: chunks of 500 characters with 50 of overlap, MiniLM, Voy, and the top four in the
 * prompt. It has Alcove's model files, chat graph and thread count.
 */
import { AutoModel, env, FeatureExtractionPipeline, PretrainedConfig } from '@huggingface/transformers'

import { Voy } from 'voy-search/voy_search.js'
import { BUILT_CHAT_MODELS, findModel } from '#models/catalogue/catalogue.ts'
import { ENGLISH_EMBEDDER } from '#models/catalogue/pinned.ts'
import { wasmSettings } from '#models/engines/onnx/runtime-settings.ts'
import { readModelFile, storedJson } from '#models/files/model-files.ts'
import { opfsDisk } from '#models/files/opfs-disk.ts'
import { loadChatModel } from '#models/load-chat-model.ts'
import { storedTokenizer } from '#models/tokens/stored-tokenizer.ts'
import type { LoadedChatModel } from '#models/worker-methods.ts'
import { pdfAssets } from '#shared/pdf-assets.ts'
import { timed } from '../../eval/timing.ts'

const CHUNK = { size: 500, overlap: 50 }
const PASSAGES = 4
const REPLY_TOKENS = 128
const TRIAL_CHUNKS = 64
const INSTRUCTION =
  'Answer the question from the context. If the context does not hold the answer, say "I\'m not sure".'
const { signal } = new AbortController()

function chunksOf(text: string): string[] {
  const stride = CHUNK.size - CHUNK.overlap
  return Array.from({ length: Math.ceil(text.length / stride) }, (_, at) =>
    text.slice(at * stride, at * stride + CHUNK.size),
  )
}

async function loadEmbedder(): Promise<FeatureExtractionPipeline> {
  Object.assign(env.backends.onnx.wasm ?? {}, await wasmSettings('wasm'))
  env.fetch = async () => new Response(await readModelFile(opfsDisk, ENGLISH_EMBEDDER, ENGLISH_EMBEDDER.weights.path))
  const config = new PretrainedConfig(await storedJson(opfsDisk, ENGLISH_EMBEDDER, 'config.json'))
  const model = await AutoModel.from_pretrained(ENGLISH_EMBEDDER.id, { config, dtype: 'q8', device: 'wasm' })
  return new FeatureExtractionPipeline({
    task: 'feature-extraction',
    model,
    tokenizer: await storedTokenizer(opfsDisk, ENGLISH_EMBEDDER),
  })
}

async function pdfText(data: Uint8Array): Promise<string> {
  // Not at the top, because pdf.js's worker code sends a message as it loads.
  await import('pdfjs-dist/legacy/build/pdf.worker.mjs')
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs')
  const pdf = await getDocument({ data, ...pdfAssets(`${location.origin}/`), useWorkerFetch: true, verbosity: 0 })
    .promise
  const pages: string[] = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent()
    pages.push(items.map((item) => ('str' in item ? item.str : '')).join(' '))
  }
  return pages.join('\n')
}

export function plainPipeline() {
  const voy = new Voy()
  let extractor: FeatureExtractionPipeline
  let chat: LoadedChatModel

  const countTokens = (texts: string[]): number =>
    texts.reduce((sum, text) => sum + Math.min(ENGLISH_EMBEDDER.maxTokens, extractor.tokenizer.encode(text).length), 0)

  async function embed(texts: string[], batchSize = 1): Promise<number[][]> {
    const vectors: number[][] = []
    for (let at = 0; at < texts.length; at += batchSize) {
      vectors.push(...(await extractor(texts.slice(at, at + batchSize), { pooling: 'mean', normalize: true })).tolist())
    }
    return vectors
  }

  async function index(chunks: string[], batchSize?: number): Promise<void> {
    const vectors = await embed(chunks, batchSize)
    voy.add({
      embeddings: chunks.map((title, at) => ({ id: crypto.randomUUID(), title, url: '', embeddings: vectors[at] })),
    })
  }

  return {
    countTokens: ({ texts }) => countTokens(texts),
    'plain.load': async ({ chat: id }) => {
      if (id) chat = await loadChatModel(opfsDisk, findModel(BUILT_CHAT_MODELS, id), 'wasm', { signal, emit: () => {} })
      extractor = await loadEmbedder()
      await embed(['A first run is slower than the rest.'])
    },
    'plain.addText': ({ text }) => index(chunksOf(text)),
    'plain.tryBatchSizes': async ({ text, sizes }) => {
      const chunks = chunksOf(text).slice(0, TRIAL_CHUNKS)
      const rates: number[] = []
      for (const size of sizes) rates.push(countTokens(chunks) / (await timed(() => embed(chunks, size))))
      return rates
    },
    'plain.addPdf': async ({ base64, batchSize }) => {
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
      const chunks: string[] = []
      const reading = await timed(async () => chunks.push(...chunksOf(await pdfText(data))))
      return { reading, embedding: await timed(() => index(chunks, batchSize)), tokens: countTokens(chunks) }
    },
    'plain.ask': async ({ question }) => {
      const started = performance.now()
      const [vector] = await embed([question])
      const context = voy.search(Float32Array.from(vector), PASSAGES).neighbors.map(({ title }) => title)
      const messages = [
        { role: 'system', content: INSTRUCTION },
        { role: 'user', content: `${context.join('\n\n')}\n\nQuestion: ${question}` },
      ]
      let firstToken: number | undefined
      await chat.generate({ messages, maxTokens: REPLY_TOKENS, temperature: 0 }, signal, () => {
        firstToken ??= performance.now() - started
      })
      return { firstToken, lastToken: performance.now() - started }
    },
  }
}
