import type { MarkdownIt } from 'markdown-it'
import temml from 'temml'
import { mathEquation } from './marks/equations.ts'
import { parseMarkup } from './markup.ts'
import { first } from './office/xml.ts'

/** Between dollar signs as Pandoc tells them from prices, or between `\(` and `\)`. */
const FORMULA = /\$\$([^$]{1,2000})\$\$|\$(?!\s)([^$\n]{1,500})(?<![\s\\])\$(?![\p{L}\d])|\\\((.{1,500}?)\\\)/uy
/** Without one of these it reads well as it was typed, and may be no formula at all. */
const MARKUP = /[\\^_{*]/

/** A markdown-it plugin that spells LaTeX as any other equation is. Markdown would take its `*` and `_` for emphasis. */
export function latex(parser: MarkdownIt): void {
  parser.inline.ruler.before('escape', 'latex', (state, silent) => {
    FORMULA.lastIndex = state.pos
    const [typed, ...forms] = FORMULA.exec(state.src) ?? []
    const formula = forms.find(Boolean) ?? ''
    if (!typed || !MARKUP.test(formula) || state.pos + typed.length > state.posMax) return false
    if (!silent) state.pending += spelt(formula, state.pending.slice(-1)) || typed
    state.pos += typed.length
    return true
  })
}

/** Nothing, if it is not LaTeX or uses a macro from elsewhere. */
function spelt(formula: string, before: string): string | undefined {
  try {
    const math = first(parseMarkup(temml.renderToString(formula, { throwOnError: true, displayMode: true })), 'math')
    return math && mathEquation(math, before)
  } catch {
    return undefined
  }
}
