import type { Precision, WebLlmBuild, WebLlmModel } from './types.ts'

/** The folder of the model libraries that were compiled for the bundled WebLLM. A test compares it with WebLLM's own. */
export const WEBLLM_LIBRARY_FOLDER = 'mlc-ai/binary-mlc-llm-libs/main/web-llm-models/v0_2_86/base'

/** `embeddings` is the vocabulary times the width: the weights, at four bits each, of the largest tensor. */
function webLlm(
  stem: string,
  { parameters, embeddings }: Record<'parameters' | 'embeddings', number>,
  gpuMegabytes: Record<Precision, number>,
): Pick<
  WebLlmModel,
  'role' | 'format' | 'kind' | 'contextTokens' | 'estimatedBytes' | 'largestTensorBytes' | 'builds'
> {
  const build = (precision: Precision): WebLlmBuild => ({
    repository: `mlc-ai/${stem}-q4${precision}_1-MLC`,
    library: `${stem}-q4${precision}_1_cs1k-webgpu.wasm`,
    gpuMegabytes: gpuMegabytes[precision],
  })
  return {
    role: 'chat',
    format: 'webllm',
    kind: 'large',
    contextTokens: 4096,
    estimatedBytes: Math.round((parameters * 4.5) / 8),
    largestTensorBytes: embeddings / 2,
    builds: { f16: build('f16'), f32: build('f32') },
  }
}

const QWEN = {
  licence: 'Apache-2.0',
  languages: 'en zh ar cs da de el es fi fr he hi hu id it ja ko nl pl pt ro ru sv th tr uk vi'.split(' '),
  thinks: true,
}

const LLAMA = { licence: 'Llama 3.2 Community License', languages: 'en de es fr hi it pt th'.split(' '), thinks: false }

export const QWEN_1_7B: WebLlmModel = {
  id: 'Qwen/Qwen3-1.7B',
  name: 'Qwen3 1.7B',
  ...QWEN,
  ...webLlm('Qwen3-1.7B', { parameters: 1.7e9, embeddings: 151_936 * 2048 }, { f16: 2036.66, f32: 2635.44 }),
}

export const LLAMA_1B: WebLlmModel = {
  id: 'meta-llama/Llama-3.2-1B-Instruct',
  name: 'Llama 3.2 1B',
  ...LLAMA,
  ...webLlm('Llama-3.2-1B-Instruct', { parameters: 1.23e9, embeddings: 128_256 * 2048 }, { f16: 879.04, f32: 1128.82 }),
}

/** Largest first. */
export const WEBLLM_MODELS: WebLlmModel[] = [
  {
    id: 'Qwen/Qwen3-4B',
    name: 'Qwen3 4B',
    ...QWEN,
    ...webLlm('Qwen3-4B', { parameters: 4e9, embeddings: 151_936 * 2560 }, { f16: 3431.59, f32: 4327.71 }),
  },
  {
    id: 'meta-llama/Llama-3.2-3B-Instruct',
    name: 'Llama 3.2 3B',
    ...LLAMA,
    ...webLlm(
      'Llama-3.2-3B-Instruct',
      { parameters: 3.21e9, embeddings: 128_256 * 3072 },
      { f16: 2263.69, f32: 2951.51 },
    ),
  },
  QWEN_1_7B,
  LLAMA_1B,
]
