import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { hash32 } from '#shared/hash.ts'
import { filesUnder, fingerprint } from '../lib/fingerprint.js'
import { ROOT } from '../lib/run.js'

export interface Example {
  label: string
  text: string
  /** The file that it is from. Each is in one voice. */
  voice: string
}

/** What decides a head's inputs, beside its examples. */
const FEATURES = ['src/language/classifier/features.ts', 'src/language/classifier/head.ts']

/** Every folder of the source that has an `examples` folder of `.tsv` files is a classifier. */
export function classifierFolders(): string[] {
  const files = filesUnder('src').filter((path) => /\/examples\/[^/]+\.tsv$/.test(path))
  return [...new Set(files.map((path) => dirname(dirname(path))))]
}

/** A line is a label, a tab and a text, in which `\n` stands for a line break. */
export function readExampleFile(path: string): Example[] {
  const lines = readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean)
  return lines.map((line) => {
    const [label, text, ...rest] = line.split('\t')
    if (!label || !text || rest.length > 0) throw new Error(`${path}: "${line}" is not a label, a tab and a text.`)
    return { label, text: text.replaceAll('\\n', '\n'), voice: basename(path, '.tsv') }
  })
}

/** A classifier that sees every message can take another's examples, less some labels, under one label of its own. */
const borrowingSchema = z.object({ from: z.string(), except: z.array(z.string()), as: z.string() })

function borrowedBy(folder: string): Example[] {
  const path = join(ROOT, folder, 'examples', 'borrowed.json')
  if (!existsSync(path)) return []
  const { from, except, as } = borrowingSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
  return readExamples(from).flatMap((example) => (except.includes(example.label) ? [] : { ...example, label: as }))
}

export function readExamples(folder: string): Example[] {
  const examples = join(ROOT, folder, 'examples')
  const names = readdirSync(examples).filter((name) => name.endsWith('.tsv'))
  return [...names.sort().flatMap((name) => readExampleFile(join(examples, name))), ...borrowedBy(folder)]
}

export function digestOf(folder: string): string {
  const own = fingerprint([...filesUnder(`${folder}/examples`).filter((path) => path.endsWith('.tsv')), ...FEATURES])
  const borrowed = borrowedBy(folder)
  return borrowed.length > 0 ? `${own} ${hash32(JSON.stringify(borrowed))}` : own
}
