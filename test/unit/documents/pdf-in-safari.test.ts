import { expect, onTestFinished, test } from 'vitest'
import { readFile } from '#documents/readers/read-file.ts'
import { makePdf } from '#test/support/pdf.ts'

test('a PDF is read where streams cannot be iterated, as in Safari before 27', async () => {
  const file = new File([await makePdf([['The ferry leaves at 7:40.']])], 'ferry.pdf')
  const iterator = Object.getOwnPropertyDescriptor(ReadableStream.prototype, Symbol.asyncIterator) ?? {}
  onTestFinished(() => void Object.defineProperty(ReadableStream.prototype, Symbol.asyncIterator, iterator))
  Reflect.deleteProperty(ReadableStream.prototype, Symbol.asyncIterator)

  const call = { signal: new AbortController().signal, emit: (): void => {} }
  expect(await readFile({ file, baseUrl: 'file:///none/' }, call)).toMatchObject({
    content: { blocks: [{ text: 'The ferry leaves at 7:40.' }] },
  })
})
