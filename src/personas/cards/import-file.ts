import { ZodError } from 'zod'
import { blankCharacter, type Character, type LoreBook } from '#shared/character.ts'
import { AlcoveError } from '#shared/errors.ts'
import { withoutExtension } from '#shared/text/file-name.ts'
import { cardVersion, readCard } from './card.ts'
import { readCardLore } from './card-lore.ts'
import { cardInPng, pngWithCards } from './card-png.ts'
import { type Charx, openCharx } from './charx.ts'
import { type Fields, isFields, parseFields } from './fields.ts'
import { isPng } from './png.ts'
import { readWorldInfo } from './world-info.ts'

export interface ImportedFile {
  character: Character
  picture?: Blob
  card?: string
}

const LARGEST_FILE = 50 * 2 ** 20
const ACCEPTED = 'Choose a character card (PNG, JSON or CHARX) or a world-info file (JSON).'

/** Reads a card, or a lore book, which comes with a narrator to tell it. */
export async function readPersonaFile(file: File): Promise<ImportedFile> {
  const name = `"${file.name}"`
  if (file.size === 0) throw new AlcoveError('empty-file', `${name} is empty. ${ACCEPTED}`)
  const charx = await openCharx(file).catch((cause: unknown) => {
    throw new AlcoveError('damaged-file', `${name} is damaged or was cut short. Download or export it again.`, {
      cause,
    })
  })
  if ((charx?.bytes ?? file.size) > LARGEST_FILE)
    throw new AlcoveError('file-too-large', `${name} is over 50 MB. ${ACCEPTED}`)
  const bytes = new Uint8Array(await file.slice(0, charx ? 0 : undefined).arrayBuffer())

  let imported: ImportedFile | undefined
  try {
    if (charx) imported = await readCharx(charx, file)
    else imported = isPng(bytes) ? readPng(bytes, file) : readJson(decode(bytes), file)
  } catch (cause) {
    const message = `${name} is damaged: ${describeFault(cause)}. Download or export it again.`
    throw new AlcoveError('damaged-file', message, { cause })
  }
  if (imported) return imported
  if (isPng(bytes) || file.type.startsWith('image/')) {
    const advice = 'Sites and apps often strip the card from a picture: download the original PNG or its JSON.'
    throw new AlcoveError('unsupported-file', `${name} is a picture with no character card in it. ${advice}`)
  }
  throw new AlcoveError('unsupported-file', `${name} holds no character or lore. ${ACCEPTED}`)
}

function readPng(png: Uint8Array<ArrayBuffer>, file: File): ImportedFile | undefined {
  const json = cardInPng(png)
  if (json === undefined) return undefined
  const imported = readJson(json, file)
  if (!imported) throw new AlcoveError('damaged-file', 'the card inside the picture describes no character')
  return { ...imported, picture: pngWithCards(png, {}) }
}

async function readCharx(charx: Charx, file: File): Promise<ImportedFile | undefined> {
  const { json, picture } = await charx.read(LARGEST_FILE)
  const imported = readJson(json, file)
  return imported && { ...imported, picture }
}

function readJson(json: string, file: File): ImportedFile | undefined {
  if (!json.trimStart().startsWith('{')) return undefined
  const fields = parseFields(json)
  const lore = readLoreBook(fields)
  if (lore) return { character: narratorOf(lore, file) }
  return cardVersion(fields) && { character: readCard(fields), card: JSON.stringify(fields) }
}

function readLoreBook(fields: Fields): LoreBook | undefined {
  if (fields.spec === 'lorebook_v3') return readCardLore(fields.data)
  if (cardVersion(fields)) return undefined
  const book = isFields(fields.entries) ? readWorldInfo(fields) : readCardLore(fields)
  const isLore = book.entries.length > 0 ? book.entries.some(({ text }) => text) : isFields(fields.entries)
  return isLore ? book : undefined
}

function narratorOf(lore: LoreBook, file: File): Character {
  const name =
    withoutExtension(file.name)
      .replace(/[_\s]+/g, ' ')
      .trim() || 'Narrator'
  const description = 'The narrator of this world, who describes its places, people and history.'
  return { ...blankCharacter(name), description, lore }
}

/** Windows tools often save JSON as UTF-16, and say so in the first two bytes. */
function decode(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes)
}

function describeFault(error: unknown): string {
  if (error instanceof AlcoveError) return error.message
  const issue = error instanceof ZodError ? error.issues[0] : undefined
  if (!issue) return 'its JSON is cut short or malformed'
  return issue.path[0] === 'name' ? issue.message : `the field "${issue.path.join('.')}" has the wrong type`
}
