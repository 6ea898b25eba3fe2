import { z } from 'zod'
import type { Character } from '#shared/character.ts'
import { readCardLore, writeCardLore } from './card-lore.ts'
import * as field from './fields.ts'
import { type Fields, isFields, withEdits, without } from './fields.ts'

export type CardVersion = 1 | 2 | 3

const V1_FIELDS = ['name', 'description', 'personality', 'scenario', 'first_mes', 'mes_example']
const EXAMPLE_START = /<START>/i

const dataSchema = z.object({
  name: z.string('it has no name').trim().min(1, 'it has no name'),
  nickname: field.text.catch(''),
  description: field.text,
  personality: field.text,
  scenario: field.text,
  first_mes: field.text,
  alternate_greetings: field.texts,
  mes_example: field.text,
  system_prompt: field.text,
  post_history_instructions: field.text,
  creator_notes: field.text,
})

/** Undefined for JSON that is no card. A later version is read as version 3, as the specification asks. */
export function cardVersion(card: Fields): CardVersion | undefined {
  if (typeof card.spec === 'string' && card.spec.startsWith('chara_card_')) return card.spec === 'chara_card_v2' ? 2 : 3
  // Much JSON has a name and a description, so those two prove nothing.
  return V1_FIELDS.slice(2).some((name) => name in card) ? 1 : undefined
}

export function readCard(card: Fields): Character {
  const fields = dataOf(card)
  const data = dataSchema.parse(fields)
  return {
    name: data.name,
    nickname: data.nickname,
    description: data.description,
    manner: data.personality,
    scenario: data.scenario,
    greetings: [data.first_mes, ...data.alternate_greetings].filter((greeting) => greeting.trim()),
    examples: splitExamples(data.mes_example),
    instructions: data.system_prompt,
    reminder: data.post_history_instructions,
    notes: data.creator_notes,
    lore: readCardLore(fields.character_book),
  }
}

/** `original` is the card that the character was imported from, or empty. */
export function writeCard(character: Character, version: CardVersion, original: Fields): Fields {
  const originalVersion = cardVersion(original)
  const after = dataFields(character)
  const before = originalVersion ? dataFields(readCard(original)) : {}
  const kept = originalVersion === 1 && version > 1 ? {} : dataOf(original)
  const required = version === originalVersion ? {} : { ...requiredFields(version), ...after }
  const data = { ...required, ...withEdits(kept, before, after) }

  // Many cards repeat fields at the top level for version 1 readers. A copy must not keep text that was edited away.
  const edited = withEdits({}, before, after)
  const copies = V1_FIELDS.filter((name) => (version === 1 ? name in data : name in original && name in edited))
  const top = { ...original, ...Object.fromEntries(copies.map((name) => [name, data[name]])) }
  if (version === 1) return originalVersion === 1 ? top : without(top, ['spec', 'spec_version', 'data'])
  const spec = version === originalVersion ? {} : { spec: `chara_card_v${version}`, spec_version: `${version}.0` }
  return { ...top, ...spec, data }
}

function splitExamples(text: string): string[] {
  return text
    .split(EXAMPLE_START)
    .map((example) => example.trim())
    .filter(Boolean)
}

function dataOf(card: Fields): Fields {
  return cardVersion(card) !== 1 && isFields(card.data) ? card.data : without(card, ['spec', 'spec_version'])
}

function requiredFields(version: CardVersion): Fields {
  const sinceV2 = { tags: [], creator: '', character_version: '', extensions: {} }
  return version === 3 ? { ...sinceV2, group_only_greetings: [] } : sinceV2
}

function dataFields(character: Character): Fields {
  const [first = '', ...alternates] = character.greetings.filter((greeting) => greeting.trim())
  return {
    name: character.name,
    nickname: character.nickname || undefined,
    description: character.description,
    personality: character.manner,
    scenario: character.scenario,
    first_mes: first,
    alternate_greetings: alternates,
    mes_example: character.examples.map((example) => `<START>\n${example}`).join('\n'),
    system_prompt: character.instructions,
    post_history_instructions: character.reminder,
    creator_notes: character.notes,
    character_book: character.lore.entries.length > 0 ? writeCardLore(character.lore) : undefined,
  }
}
