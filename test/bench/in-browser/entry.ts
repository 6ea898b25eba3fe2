import { launchWorker } from '#shared/workers/link.ts'
import { supervise } from '#shared/workers/supervise.ts'
import type { BenchMethods } from './methods.ts'

export const worker = supervise<BenchMethods>({
  label: 'The benchmark',
  launch: () => launchWorker(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
})
