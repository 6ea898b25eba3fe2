import { readFile } from '#documents/readers/read-file.ts'

const call = { signal: new AbortController().signal, emit: () => {} }

export const read = (name, content, options = {}) =>
  readFile({ file: new File([content], name), baseUrl: 'file:///none/', ...options }, call)
export const contentOf = async (name, content, options) => (await read(name, content, options)).content
export const linesOf = async (name, content, options) =>
  (await contentOf(name, content, options)).blocks.filter(({ furniture }) => !furniture).map(({ text }) => text)
