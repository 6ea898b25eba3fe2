import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { WorkerCanvasFactory } from '#documents/readers/pdf/draw-page.ts'

// pdf.js gives its factory no type, and without one of its methods no scanned page can be read.
test('the worker’s canvas factory has every method that pdf.js calls', () => {
  const source = readFileSync('node_modules/pdfjs-dist/legacy/build/pdf.mjs', 'utf8')
  const called = new Set(source.match(/(?<=canvasFactory\.)\w+(?=\()/g))
  expect(Object.getOwnPropertyNames(WorkerCanvasFactory.prototype)).toEqual(expect.arrayContaining([...called]))
  expect(called).toContain('create')
})
