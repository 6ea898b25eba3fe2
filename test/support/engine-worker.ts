// Runs in the browser, and gives the functions that a test sends there a global `engine`.
import { openSafetensors } from '#models/checkpoint/safetensors.ts'
import { createDecoder } from '#models/decoding/decoder.ts'
import { embeddingHandlers } from '#models/embedding-handlers.ts'
import { llamaNetwork } from '#models/engines/wasm/llama/network.ts'
import { llamaWeights } from '#models/engines/wasm/llama/weights.ts'
import { startMachine } from '#models/engines/wasm/machine.ts'
import { multipliesRight } from '#models/engines/wasm/self-check.ts'
import { packFrom } from '#models/engines/wasm/stored-weights.ts'
import { planWeights } from '#models/engines/wasm/weight-plan.ts'
import { downloadModel } from '#models/files/download.ts'
import { opfsDisk } from '#models/files/opfs-disk.ts'
import { fromNetwork } from '#models/files/sources.ts'

/** Its memory begins above 2 GB, where an address taken as signed would be negative. */
async function highMachine(threads) {
  const machine = await startMachine(threads)
  machine.heap.allocate(2 ** 31)
  return machine
}

async function network(config, checkpoint, contextTokens, threads) {
  const machine = await highMachine(threads)
  const plan = planWeights(machine)
  const weights = llamaWeights(plan, config)
  await packFrom(await openSafetensors(checkpoint), plan)
  return llamaNetwork(machine, weights, config, contextTokens)
}

/** What the embedding worker's method gives for each input, with the model newly loaded. */
async function search(model, method, inputs) {
  const { signal } = new AbortController()
  const ignore = () => {}
  const open = fromNetwork(model, new URL('/', location.href).href, signal)
  await downloadModel({ disk: opfsDisk, model, open, signal, onBytes: ignore, onWait: ignore })
  const handlers = embeddingHandlers(opfsDisk)
  await handlers.load({ id: model.id }, { signal, emit: ignore })
  return Promise.all(inputs.map((input) => handlers[method]({ id: model.id, ...input }, { signal })))
}

const machine = await highMachine(3)

/** Copies floats into the machine's memory, and gives their address. */
function put(values) {
  const address = machine.heap.allocate(values.length * 4)
  machine.heap.floats(address, values.length).set(values)
  return address
}

const get = (address, count) => machine.heap.floats(address, count).slice()

globalThis.engine = { ...machine, put, get, network, search, createDecoder, multipliesRight }
postMessage('ready')
