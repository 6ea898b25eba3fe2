import { AlcoveError } from '#shared/errors.ts'
import { createQueue } from '#shared/queue.ts'
import type { Handlers } from '#shared/workers/protocol.ts'
import { findModel, SEARCH_MODELS } from './catalogue/catalogue.ts'
import { createEncoder, type Encoder } from './encoding/encoder.ts'
import { loadOnnxBert } from './engines/onnx/load.ts'
import { loadWasmBert } from './engines/wasm/bert/load.ts'
import { type Machine, startMachine } from './engines/wasm/machine.ts'
import { multipliesRight } from './engines/wasm/self-check.ts'
import { runsKernels } from './engines/wasm/support.ts'
import type { Disk } from './files/disk.ts'
import { storedTokenizer } from './tokens/stored-tokenizer.ts'
import type { EmbeddingMethods, LoadOptions } from './worker-methods.ts'

/** Undefined where Alcove's own engine does not run, which leaves the search models to ONNX Runtime. */
async function workingMachine(threads?: number): Promise<Machine | undefined> {
  // A phone may refuse to reserve the addresses of a shared memory.
  const machine = runsKernels() ? await startMachine(threads).catch(() => undefined) : undefined
  return machine && multipliesRight(machine) ? machine : undefined
}

export function embeddingHandlers(disk: Disk): Handlers<EmbeddingMethods> {
  const encoders = new Map<string, Encoder>()
  const loads = createQueue()
  let started: Promise<Machine | undefined> | undefined

  async function load({ id, threads }: EmbeddingMethods['load']['input'], options: LoadOptions): Promise<void> {
    if (encoders.has(id)) return
    const model = findModel(SEARCH_MODELS, id)
    started ??= workingMachine(threads)
    const machine = await started
    const network = await (machine
      ? loadWasmBert(disk, model, machine, options)
      : loadOnnxBert(disk, model, threads, options))
    encoders.set(id, createEncoder(network, await storedTokenizer(disk, model), model.maxTokens))
    options.emit({ stage: 'loading', fraction: 1 })
  }

  function loaded(id: string): Encoder {
    const encoder = encoders.get(id)
    if (encoder) return encoder
    throw new AlcoveError('model-missing', `${id} is not loaded. Install it under Models.`)
  }

  return {
    load: (input, context) => loads(() => load(input, context)),
    embed: ({ id, texts }, { signal }) => loaded(id).embed(texts, signal),
    score: ({ id, query, texts }, { signal }) => loaded(id).score(query, texts, signal),
  }
}
