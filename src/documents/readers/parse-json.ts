import { type JSONVisitor, visit } from 'jsonc-parser'
import { LIMITS, tooDeep } from './limits.ts'

type Container = unknown[] | Record<string, unknown>

/**
 * JSON, which may have comments and trailing commas. Undefined if it is not that.
 * Numbers are kept as the text that was written: JSON.parse would round a long id, and drop the zero of 1.50.
 */
export function parseJson(text: string): unknown {
  const whole: unknown[] = []
  const open: Container[] = [whole]
  let key = ''

  function put(value: unknown): void {
    const container = open.at(-1) ?? whole
    if (Array.isArray(container)) container.push(value)
    else container[key] = value
  }
  function enter(container: Container): void {
    put(container)
    if (open.push(container) > LIMITS.depth + 1) throw tooDeep()
  }
  const visitor: JSONVisitor = {
    onArrayBegin: () => enter([]),
    // With a prototype, the key "__proto__" would not be a key.
    onObjectBegin: () => enter(Object.create(null)),
    onArrayEnd: () => void open.pop(),
    onObjectEnd: () => void open.pop(),
    onObjectProperty: (name) => {
      key = name
    },
    onLiteralValue: (value, at, length) => put(typeof value === 'number' ? text.slice(at, at + length) : value),
    onError: () => {
      throw new SyntaxError('It is not JSON.')
    },
  }
  try {
    visit(text, visitor, { allowTrailingComma: true })
    return whole[0]
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}
