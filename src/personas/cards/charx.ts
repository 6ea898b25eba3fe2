import { isZip, type ZipEntry, zipEntries } from '#shared/zip.ts'
import { pngWithCards } from './card-png.ts'
import { fieldsOf, parseFields } from './fields.ts'
import { toPortrait } from './picture.ts'
import { isPng } from './png.ts'

/** A version 3 card in a zip, with its pictures and sounds. */
export interface Charx {
  /** Of the card alone. Nothing else is expanded but its main picture. */
  bytes: number
  read(largestPicture: number): Promise<{ json: string; picture?: Blob }>
}

/** The standard spells it with one "d". */
const EMBEDDED = /^(?:embedd?ed:\/\/|__asset:)/

/** Undefined if the file is no zip with a card in it. */
export async function openCharx(file: File): Promise<Charx | undefined> {
  // RisuAI puts the zip behind a JPEG, so that it shows as a picture.
  const entries = (await isZip(file)) ? await zipEntries(file) : await zipEntries(file).catch(() => [])
  const card = entries.find(({ path }) => /^(?:[^/]+\/)?card\.json$/i.test(path))
  if (!card) return undefined
  const folder = card.path.slice(0, -'card.json'.length)

  async function read(largestPicture: number, json: string): ReturnType<Charx['read']> {
    const fields = parseFields(json)
    const data = fieldsOf(fields.data)
    const assets = Array.isArray(data.assets) ? data.assets.map(fieldsOf) : []
    const isEmbedded = ({ uri }: (typeof assets)[number]): boolean => EMBEDDED.test(String(uri))
    const icons = assets.filter((asset) => asset.type === 'icon' && isEmbedded(asset))
    const icon = icons.find(({ name }) => name === 'main') ?? icons[0]
    if (!assets.some(isEmbedded)) return { json }
    const entry = entries.find(({ path }) => path === String(icon?.uri).replace(EMBEDDED, folder))
    // The other assets stay behind, so an export must not point to them.
    const kept = assets.flatMap((asset) => {
      if (asset === icon) return { ...asset, uri: 'ccdefault:', ext: 'png' }
      return isEmbedded(asset) ? [] : asset
    })
    return {
      json: JSON.stringify({ ...fields, data: { ...data, assets: kept } }),
      picture: entry && entry.bytes <= largestPicture ? await pictureOf(entry).catch(() => undefined) : undefined,
    }
  }
  return { bytes: card.bytes, read: async (largest) => read(largest, await new Response(card.stream()).text()) }
}

async function pictureOf(entry: ZipEntry): Promise<Blob> {
  const bytes = new Uint8Array(await new Response(entry.stream()).arrayBuffer())
  return isPng(bytes) ? pngWithCards(bytes, {}) : toPortrait(new File([bytes], entry.path))
}
