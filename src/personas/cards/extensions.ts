import { type Fields, fieldsOf, without } from './fields.ts'

// SillyTavern keeps an entry's further settings at the top level of a world-info file, in camel case, and in the
// entry's `extensions` on a card, in snake case. Moving them lets them survive a change from one format to the other.
const CAMEL_CASE_ON_CARDS = ['selectiveLogic', 'useProbability']
const IN_THE_CARD_SPECIFICATION = 'uid key keysecondary comment content constant selective order disable'.split(' ')

export function asCardExtensions(worldInfoEntry: Fields): Fields {
  return renamed(without(worldInfoEntry, IN_THE_CARD_SPECIFICATION), (name) =>
    CAMEL_CASE_ON_CARDS.includes(name) ? name : name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
  )
}

export function asWorldInfoSettings(cardEntry: Fields): Fields {
  return renamed(fieldsOf(cardEntry.extensions), (name) =>
    name.replace(/_[a-z]/g, (pair) => pair.slice(1).toUpperCase()),
  )
}

function renamed(fields: Fields, rename: (name: string) => string): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [rename(name), value]))
}
