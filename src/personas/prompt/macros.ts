export interface MacroValues {
  char: string
  user: string
  /** Random macros are drawn from it. Within a chat it stays the same, and so does the start of the prompt. */
  seed: string
}

const NAME = /\{\{(char|user)\}\}|<(char|bot|user)>/gi
const MACRO = /\{\{(\/\/|(?:random|pick|roll|reverse|comment|hidden_key)::?)((?:[^{}]|\{\{\w+\}\})*)\}\}/gi
/** Lines such as `@@depth 4`, which are addressed to the app. */
const DECORATORS = /^(?:\s*@@.*(?:\r?\n|$))+/

/** Fills in the macros of the card specification. Names go in last, so that a name is never read as a macro. */
export function fillMacros(text: string, values: MacroValues): string {
  return text
    .replace(DECORATORS, '')
    .replace(MACRO, (macro: string, opening: string, argument: string, offset: number) =>
      expand(opening.toLowerCase().replace(/:+$/, ''), argument, hash(`${values.seed}${offset}${macro}`)),
    )
    .replace(NAME, (name) => (/user/i.test(name) ? values.user : values.char))
    .replaceAll('\r\n', '\n')
    .trim()
}

function expand(name: string, argument: string, draw: number): string {
  if (name === 'reverse') return [...argument].reverse().join('')
  if (name === 'roll') return String(1 + (draw % (Number.parseInt(argument.replace(/^\s*1?d/i, ''), 10) || 1)))
  if (name !== 'random' && name !== 'pick') return ''
  const choices = argument.split(argument.includes('::') ? '::' : /(?<!\\),/)
  return choices[draw % choices.length]?.replaceAll('\\,', ',').trim() ?? ''
}

/** FNV-1a, less its lowest bits, which are poorly mixed. */
function hash(text: string): number {
  let value = 0x811c9dc5
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193)
  return value >>> 8
}
