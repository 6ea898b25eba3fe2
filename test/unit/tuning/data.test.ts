import { beforeAll, describe, expect, test } from 'vitest'
import { SMOLLM_135M, SMOLLM_360M } from '#models/catalogue/pinned.ts'
import { checkpointOf } from '#test/support/built-model.ts'
import { rowCount } from '#tuning/graph/pack.ts'
import { curriculumOf } from '#tuning/lora/curriculum.ts'
import { checkMemory } from '#tuning/lora/estimates.ts'
import { dialogueSamples, fileSamples } from '#tuning/lora/samples.ts'

test('a dialogue gives the character’s turns, each with what it answers', () => {
  expect(dialogueSamples('<START>\n{{char}}: Ahoy.\n{{User}}: Soup?\n{{char}}: Aye.\nWith bread.')).toEqual([
    { prompt: '', text: 'Ahoy.' },
    { prompt: 'Soup?', text: 'Aye.\nWith bread.' },
  ])
})

test('JSONL is read in its three usual forms, and a bad line or a binary file is named', async () => {
  const turns = [
    { role: 'system', content: 'S' },
    { role: 'user', content: 'A' },
    { role: 'assistant', content: 'B' },
  ]
  const lines = [{ messages: turns }, { prompt: 'C', completion: 'D' }, { text: 'E' }].map((line) =>
    JSON.stringify(line),
  )
  expect(await fileSamples(new File([`\uFEFF${lines.join('\r\n')}\r\n`], 'a.jsonl'))).toEqual([
    { prompt: 'A', text: 'B' },
    { prompt: 'C', text: 'D' },
    { text: 'E' },
  ])
  await expect(fileSamples(new File([`${lines[0]}\n{"other":1}`], 'a.jsonl'))).rejects.toThrow('Line 2 of “a.jsonl”')
  await expect(fileSamples(new File([Uint8Array.of(0xff, 0xfe, 65, 0)], 'a.txt'))).rejects.toMatchObject({
    code: 'unsupported-file',
  })
})

test('a model that would not fit the device is refused', () => {
  expect(() => checkMemory(SMOLLM_360M, 4)).toThrow('this device has 4 GB')
  expect(() => checkMemory(SMOLLM_135M, 4)).not.toThrow()
  expect(() => checkMemory(SMOLLM_360M, 8)).not.toThrow()
})

describe('a curriculum', () => {
  let tokenizer
  beforeAll(async () => {
    ;({ tokenizer } = await checkpointOf(SMOLLM_135M))
  }, 20 * 60_000)
  const replies = (count) =>
    Array.from({ length: count }, (_, at) => ({
      prompt: 'Any turnips?',
      text: `Arr, ${at} barrels of grog be aboard.`,
    }))
  const scored = (batches) => batches.flat().map(({ ids, scoredFrom }) => tokenizer.decode(ids.slice(scoredFrom)))

  test('scores replies and never prompts, holds some back, and mixes in general text', () => {
    const { steps, held } = curriculumOf(tokenizer, 'Cook', replies(30))
    const [own, general] = [true, false].map((wanted) =>
      scored(steps).filter((text) => text.includes('grog') === wanted),
    )
    expect(own.every((text) => /^Arr, \d+ barrels of grog be aboard\.<\|im_end\|>$/.test(text))).toBe(true)
    expect(new Set([...own, ...scored(held)]).size).toBe(30)
    expect(scored(held).filter((text) => own.includes(text))).toEqual([])
    expect(general.length).toBe(Math.floor(steps.length / 4))
  })

  test('is at most 100 steps of 128 tokens, however much there is', () => {
    const { steps } = curriculumOf(tokenizer, 'Cook', [
      { text: 'Arr, me hearty. '.repeat(20_000) },
      { prompt: '海'.repeat(900), text: 'Aye '.repeat(900) },
    ])
    expect(steps).toHaveLength(100)
    expect(Math.max(...steps.map(rowCount))).toBe(128)
  })

  test('is refused for too little', () => {
    expect(() => curriculumOf(tokenizer, 'Cook', replies(3))).toThrow('too little to learn from')
  })
})
