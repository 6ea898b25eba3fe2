import { expect, test } from 'vitest'
import { SMOLLM_1_7B, SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { QWEN_1_7B } from '#models/catalogue/webllm.ts'
import { speedOf } from '#models/speed.ts'

const SPEED = { readsPerSecond: 142, writesPerSecond: 28 }
const measuredOn = (backend) => ({ [SMOLLM_360M.id]: { ...SPEED, backend } })

test('a model that was never run takes its speed from another on the same engine, by its size', () => {
  expect(speedOf(SMOLLM_360M.id, measuredOn('simd'))).toEqual({ ...SPEED, estimated: false })
  expect(speedOf(SMOLLM_1_7B.id, measuredOn('simd'))).toEqual({
    readsPerSecond: expect.closeTo(30, 0),
    writesPerSecond: expect.closeTo(5.9, 1),
    estimated: true,
  })
})

test('nothing is estimated across engines', () => {
  expect(speedOf(SMOLLM_1_7B.id, measuredOn('webgpu'))).toBeUndefined()
  expect(speedOf(QWEN_1_7B.id, measuredOn('simd'))).toBeUndefined()
})
