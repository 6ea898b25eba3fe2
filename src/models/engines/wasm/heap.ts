import { AlcoveError } from '#shared/errors.ts'
import type { Address } from './kernels.ts'

/** The memory that all threads share. It costs nothing until it is written to. */
export interface Heap {
  memory: WebAssembly.Memory
  allocate(bytes: number): Address
  /** Where the next allocation would begin. */
  top(): Address
  /** Frees all that was allocated since `top` gave this address. */
  freeFrom(address: Address): void
  bytes(address: Address, count: number): Uint8Array
  signedBytes(address: Address, count: number): Int8Array
  floats(address: Address, count: number): Float32Array
}

export const FLOAT_BYTES = 4
const PAGE_BYTES = 2 ** 16
const MOST_PAGES = 2 ** 16
const CACHE_LINE_BYTES = 64

export function createHeap(): Heap {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true })
  let top = 0

  function allocate(bytes: number): Address {
    const address = top
    const end = address + Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES
    try {
      if (end > memory.buffer.byteLength) memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES))
    } catch (cause) {
      const message = 'The browser has too little memory for this model. Close other tabs or choose a smaller one.'
      throw new AlcoveError('model-failed', message, { cause })
    }
    top = end
    return address
  }

  return {
    memory,
    allocate,
    top: () => top,
    freeFrom(address): void {
      top = address
    },
    bytes: (address, count) => new Uint8Array(memory.buffer, address, count),
    signedBytes: (address, count) => new Int8Array(memory.buffer, address, count),
    floats: (address, count) => new Float32Array(memory.buffer, address, count),
  }
}
