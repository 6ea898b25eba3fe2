import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { modelRecord } from '#models/engines/webllm/model-record.ts'

/** The installed WebLLM, with the classes that it keeps to itself. */
async function openWebLlm() {
  const source = await readFile(createRequire(import.meta.url).resolve('@mlc-ai/web-llm'), 'utf8')
  const folder = await mkdtemp(join(tmpdir(), 'alcove-webllm-'))
  // Vitest would spend many seconds transforming a file that lay anywhere else.
  await mkdir(join(folder, 'node_modules'))
  const copy = join(folder, 'node_modules', 'web-llm.mjs')
  await writeFile(
    copy,
    `${source.replace(/\/\/# sourceMappingURL.*/, '')}\nexport { LLMChatPipeline, CustomLock, getConversation }`,
  )
  return import(pathToFileURL(copy).href).finally(() => rm(folder, { recursive: true }))
}

export const webLlm = await openWebLlm()

const END = 0
const CHAT_ML = {
  system_template: '<|im_start|>system\n{system_message}<|im_end|>\n',
  system_message: 'You are a helpful assistant.',
  roles: { user: '<|im_start|>user', assistant: '<|im_start|>assistant' },
  role_templates: { user: '{user_message}', assistant: '{assistant_message}' },
  seps: ['<|im_end|>\n'],
  role_content_sep: '\n',
  role_empty_sep: '\n',
  stop_str: [],
  stop_token_ids: [END],
}

/** A token for each tag, word, run of white space or other character. */
function wordTokenizer() {
  const vocabulary = ['']
  const idOf = (piece) => (vocabulary.includes(piece) ? vocabulary.indexOf(piece) : vocabulary.push(piece) - 1)
  return {
    encode: (text) => (text.match(/<[^<>]+>|\w+|\s+|./gsu) ?? []).map(idOf),
    decode: (ids) => Array.from(ids, (id) => vocabulary[id]).join(''),
  }
}

/**
 * WebLLM's own engine, chat template, cache check, lock and stream. Only the compiled model is replaced: it writes
 * `replies` in turn, throws one that is not a string, and notes in `read` the text that each request made it read.
 */
export function standIn(model, replies) {
  const { MLCEngine, LLMChatPipeline, CustomLock, getConversation } = webLlm
  const config = { conv_template: CHAT_ML, ...modelRecord(model, 'f16', { modelSource: 'hub' }, '').overrides }
  const tokenizer = wordTokenizer()
  const nothing = () => {}
  const logits = { dispose: nothing }
  const read = []
  let toWrite = []

  const pipeline = Object.assign(Object.create(LLMChatPipeline.prototype), {
    config,
    tokenizer,
    conversation: getConversation(config.conv_template, config.conv_config),
    contextWindowSize: config.context_window_size,
    slidingWindowSize: -1,
    prefillChunkSize: config.context_window_size,
    filledKVCacheLength: 0,
    appearedTokensFreq: new Map(),
    imageDataCache: new Map(),
    artifactImagePixelCache: new Map(),
    tvm: { beginScope: nothing, endScope: nothing, detachFromCurrentScope: (value) => value },
    device: { sync: nothing },
    resetKVCache: nothing,
    dispose: nothing,
    async embedAndForward(input, length) {
      const reply = replies[read.push(tokenizer.decode(input.flat())) - 1]
      if (typeof reply !== 'string') throw reply
      toWrite = tokenizer.encode(reply)
      this.filledKVCacheLength += length
      return logits
    },
    async forwardDecodeToken() {
      this.filledKVCacheLength++
      return logits
    },
    sampleFromRawLogits: async () => toWrite.shift() ?? END,
  })

  const engine = new MLCEngine({ logLevel: 'SILENT' })
  engine.loadedModelIdToPipeline.set(model.id, pipeline)
  engine.loadedModelIdToChatConfig.set(model.id, config)
  engine.loadedModelIdToModelType.set(model.id, webLlm.ModelType.LLM)
  engine.loadedModelIdToLock.set(model.id, new CustomLock())
  return { engine, read, unwritten: () => toWrite.length }
}
