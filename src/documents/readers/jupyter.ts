import { z } from 'zod'
import { addCode } from './code.ts'
import type { ContentBuilder } from './content-builder.ts'
import { addHtml } from './html/add-html.ts'
import { addMarkdown } from './markdown.ts'
import { parseJson } from './parse-json.ts'
import type { ReadContext } from './types.ts'

/** A notebook keeps a text as one string or as its lines. */
const lines = z.union([z.string(), z.array(z.string()).transform((parts) => parts.join(''))]).catch('')
const outputSchema = z.object({
  text: lines,
  ename: lines,
  evalue: lines,
  data: z.record(z.string(), lines).catch({}),
})
// `input` and `worksheets` are from before version 4 of the format.
const cellSchema = z.object({
  cell_type: z.string(),
  source: lines,
  input: lines,
  outputs: z.array(outputSchema).catch([]),
})
const cellsSchema = z.array(cellSchema.nullable().catch(null))
const notebookSchema = z.union([
  z.object({ cells: cellsSchema }).transform((sheet) => [sheet]),
  z.object({ worksheets: z.array(z.object({ cells: cellsSchema })) }).transform(({ worksheets }) => worksheets),
])

export function readJupyter(text: string, { content }: ReadContext): void {
  const cells = notebookSchema.safeParse(parseJson(text)).data?.flatMap((sheet) => sheet.cells)
  if (!cells) throw new SyntaxError('It has no list of cells.')
  const readable = cells.filter((cell) => cell !== null)
  if (readable.length < cells.length) content.warn(`${cells.length - readable.length} of its cells could not be read.`)
  for (const { cell_type: type, source, input, outputs } of readable) {
    if (type === 'markdown') addMarkdown(source, content)
    else if (type === 'heading') content.add({ kind: 'heading', level: 1, text: source })
    else addCode(source || input, content)
    for (const output of outputs) addOutput(output, content)
  }
}

/** A result comes in several forms. The text that goes with a picture or a widget is only the name of its object. */
function addOutput({ text, ename, evalue, data }: z.infer<typeof outputSchema>, content: ContentBuilder): void {
  const { 'text/html': html = '', 'text/markdown': markdown, 'text/plain': plain = text } = data
  const isDrawn = Object.keys(data).some((type) => /^image\/|widget/.test(type))
  if (ename) addCode(`${ename}: ${evalue}`, content)
  else if (markdown) addMarkdown(markdown, content)
  else if (html.includes('<table') || (html && /^<[\w.]+ /.test(plain))) addHtml(html, content)
  else if (!isDrawn) addCode(asShown(plain), content)
}

/** A progress bar writes over its own line hundreds of times. */
function asShown(output: string): string {
  return output
    .split(/\r?\n/)
    .map((line) => line.split('\r').findLast(Boolean) ?? '')
    .join('\n')
}
