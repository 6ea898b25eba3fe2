import { expect, test } from 'vitest'
import bytes from './sum.as.ts?wasm'

test('an AssemblyScript file with SIMD is imported as WebAssembly', async () => {
  const { instance } = await WebAssembly.instantiate(bytes)
  expect(instance.exports.sumOfFour(1, 2, 3, 4)).toBe(10)
})
