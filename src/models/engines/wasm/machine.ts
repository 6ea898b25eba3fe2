import { threadCount } from '../threads.ts'
import { createHeap, type Heap } from './heap.ts'
import { BOARD_BYTES, type JobBoard, openBoard } from './job-board.ts'
import code from './kernels/index.as.ts?wasm'
import { type Address, instantiate, type Kernels } from './kernels.ts'

/** The kernels, their memory, and the threads that run them. It lasts as long as the worker that starts it. */
export interface Machine {
  heap: Heap
  /** This thread's own. */
  kernels: Kernels
  run: JobBoard['run']
}

export interface HelperStart {
  module: WebAssembly.Module
  memory: WebAssembly.Memory
  scratch: Address
  board: SharedArrayBuffer
  threads: number
}

/** Room for a row of 65,536 floats, or for attention over nearly as many positions. */
const SCRATCH_BYTES = 2 ** 18

/** It does not wait for its helpers, which join in when they are ready. */
export async function startMachine(threads = threadCount(navigator.hardwareConcurrency)): Promise<Machine> {
  const heap = createHeap()
  const shared = {
    module: await WebAssembly.compile(code),
    memory: heap.memory,
    board: new SharedArrayBuffer(BOARD_BYTES),
    threads,
  }
  for (let helpers = 1; helpers < threads; helpers++) {
    const helper = new Worker(new URL('../../../../workers/kernel-helper.ts', import.meta.url), { type: 'module' })
    helper.postMessage({ ...shared, scratch: heap.allocate(SCRATCH_BYTES) } satisfies HelperStart)
  }
  const kernels = await instantiate(shared.module, heap.memory, heap.allocate(SCRATCH_BYTES))
  return { heap, kernels, run: openBoard(shared.board, kernels, threads).run }
}
