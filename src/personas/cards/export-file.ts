import type { Character } from '#shared/character.ts'
import { type CardVersion, writeCard } from './card.ts'
import { pngWithCards } from './card-png.ts'
import { parseFields } from './fields.ts'
import type { ImportedFile } from './import-file.ts'
import { drawMonogram } from './picture.ts'
import { writeWorldInfo } from './world-info.ts'

export type ExportFormat = { type: 'png' | 'json'; version: CardVersion } | { type: 'world-info' }

export async function writePersonaFile(
  { character, card, picture }: ImportedFile,
  format: ExportFormat,
): Promise<File> {
  const stem = fileStem(character)
  if (format.type === 'world-info') return jsonFile(writeWorldInfo(character.lore), `${stem} lore.json`)

  const original = parseFields(card)
  if (format.type === 'json') return jsonFile(writeCard(character, format.version, original), `${stem}.json`)

  const json = (version: CardVersion): string => JSON.stringify(writeCard(character, version, original))
  const cards = format.version === 3 ? { chara: json(2), ccv3: json(3) } : { chara: json(format.version) }
  const png = new Uint8Array(await (picture ?? (await drawMonogram(character.name))).arrayBuffer())
  return new File([pngWithCards(png, cards)], `${stem}.png`, { type: 'image/png' })
}

function jsonFile(value: unknown, name: string): File {
  return new File([JSON.stringify(value, undefined, 2)], name, { type: 'application/json' })
}

function fileStem({ name }: Character): string {
  return (
    name
      .replace(/[\p{Cc}\\/:*?"<>|.\s]+/gu, ' ')
      .trim()
      .slice(0, 80)
      .toWellFormed() || 'Persona'
  )
}
