import type { PinnedModel } from '../catalogue/types.ts'
import { type Appender, type Disk, writeText } from './disk.ts'

export interface GraphSpec<Name extends string> {
  model: PinnedModel
  /** What it was built for, such as a backend. A model has one graph for each. */
  variant: string
  builderVersion: number
  /** The files that it consists of. */
  names: Name[]
}

/** Writes a graph's files from start to end. */
export type BuildGraph<Name extends string> = (append: (name: Name, bytes: Uint8Array) => void) => Promise<void>

export function graphFolder(model: PinnedModel, variant: string): string {
  return `${model.id}/graphs/${variant}`
}

/** The files of a stored graph. It is built first if it is missing, unfinished, or made from or by something older. */
export function builtGraph<Name extends string>(
  disk: Disk,
  { model, variant, builderVersion, names }: GraphSpec<Name>,
  build: BuildGraph<Name>,
): Promise<Map<Name, Blob>> {
  const folder = graphFolder(model, variant)
  const receiptPath = `${folder}/built.json`

  async function inspect(): Promise<{ files: Map<Name, Blob>; receipt: string }> {
    const files = new Map<Name, Blob>()
    for (const name of names) {
      const blob = await disk.read(`${folder}/${name}`)
      if (blob) files.set(name, blob)
    }
    const sizes = names.map((name) => files.get(name)?.size)
    return { files, receipt: JSON.stringify({ weights: model.weights.sha256, builderVersion, sizes }) }
  }

  async function write(): Promise<void> {
    const open = new Map<Name, Appender>()
    try {
      for (const name of names) open.set(name, await disk.open(`${folder}/${name}`))
      await build((name, bytes) => open.get(name)?.append(bytes))
    } finally {
      for (const file of open.values()) file.close()
    }
  }

  return disk.exclusive(folder, async () => {
    const stored = await inspect()
    if ((await (await disk.read(receiptPath))?.text()) === stored.receipt) return stored.files
    await disk.remove(folder)
    await write()
    const built = await inspect()
    await writeText(disk, receiptPath, built.receipt)
    return built.files
  })
}
