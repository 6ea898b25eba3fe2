import { openBoard } from '#models/engines/wasm/job-board.ts'
import { instantiate } from '#models/engines/wasm/kernels.ts'
import type { HelperStart } from '#models/engines/wasm/machine.ts'

self.addEventListener('message', async ({ data }: MessageEvent<HelperStart>) => {
  const { module, memory, scratch, board, threads } = data
  openBoard(board, await instantiate(module, memory, scratch), threads).help()
})
