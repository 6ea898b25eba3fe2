// A kernel does items `from` to `to` of a job, so that threads can share it. `../kernels.ts` says what each takes.

export { gate, gelu } from './activations.as'
export { attend } from './attend.as'
export { cacheBytes, remember } from './cache.as'
export { matrixBands, matrixBytes, quantisedBytes } from './layout.as'
export { addLowRank } from './low-rank.as'
export { multiplyNarrow } from './multiply-narrow.as'
export { multiplyOne } from './multiply-one.as'
export { lacksWideDot, multiplyWide } from './multiply-wide.as'
export { normalise, standardise } from './norms.as'
export { packRow, quantise, quantiseRest } from './quantise.as'
export { add, addToEach, turn } from './rows.as'
export { useScratch } from './scratch.as'
