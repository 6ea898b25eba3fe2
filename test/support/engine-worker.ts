// Runs in the browser, and gives the functions that a test sends there a global `engine`.
import { openSafetensors } from '#models/checkpoint/safetensors.ts'
import { createDecoder } from '#models/decoding/decoder.ts'
import { startMachine } from '#models/engines/wasm/machine.ts'
import { wasmNetwork } from '#models/engines/wasm/network.ts'
import { packWeights } from '#models/engines/wasm/pack.ts'
import { allocateWeights } from '#models/engines/wasm/weights.ts'

/** Its memory begins above 2 GB, where an address taken as signed would be negative. */
async function highMachine(threads) {
  const machine = await startMachine(threads)
  machine.heap.allocate(2 ** 31)
  return machine
}

async function network(config, checkpoint, contextTokens, threads) {
  const machine = await highMachine(threads)
  const weights = allocateWeights(machine, config)
  await packWeights(machine, weights, await openSafetensors(checkpoint))
  return wasmNetwork(machine, weights, config, contextTokens)
}

const machine = await highMachine(3)

/** Copies floats into the machine's memory, and gives their address. */
function put(values) {
  const address = machine.heap.allocate(values.length * 4)
  machine.heap.floats(address, values.length).set(values)
  return address
}

const get = (address, count) => machine.heap.floats(address, count).slice()

globalThis.engine = { ...machine, put, get, network, createDecoder }
postMessage('ready')
