/** A module of one function, which passes three vectors to `i32x4.relaxed_dot_i8x16_i7x16_add_s`. */
const RELAXED_DOT = Uint8Array.from([
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 8, 1, 0x60, 3, 0x7b, 0x7b, 0x7b, 1, 0x7b],
  ...[3, 2, 1, 0],
  ...[10, 13, 1, 11, 0, 0x20, 0, 0x20, 1, 0x20, 2, 0xfd, 0x93, 0x02, 0x0b],
])

/** Whether this browser has relaxed SIMD and lets threads share memory, as Alcove's own engine needs. */
export function runsKernels(): boolean {
  return globalThis.crossOriginIsolated && WebAssembly.validate(RELAXED_DOT)
}
