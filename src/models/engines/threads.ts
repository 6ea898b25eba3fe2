const FEW_CORES = 4
const MOST_THREADS = 8

/**
 * Every core of a small machine, and half of a larger one's: there the rest are hyperthreads or efficiency cores,
 * and each step would wait for the slowest.
 */
export function threadCount(cores: number): number {
  return Math.min(Math.max(1, cores), Math.max(FEW_CORES, Math.floor(cores / 2)), MOST_THREADS)
}
