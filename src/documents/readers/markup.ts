import { type Document, DomHandler, type Element } from 'domhandler'
import { Parser, type ParserOptions } from 'htmlparser2'
import { LIMITS, tooDeep } from './limits.ts'

/** Stops at the limit, since the parser's time grows with the square of the depth and the readers recurse. */
class BoundedHandler extends DomHandler {
  override onopentag(name: string, attribs: Record<string, string>): void {
    if (this.tagStack.length > LIMITS.depth) throw tooDeep()
    super.onopentag(name, attribs)
  }
}

/** HTML, or XML with `xmlMode`. `onElement` is given each element as it ends. */
export function parseMarkup(
  markup: string,
  options: ParserOptions = {},
  onElement?: (element: Element) => void,
): Document {
  const handler = new BoundedHandler(undefined, options, onElement)
  new Parser(handler, options).end(markup)
  return handler.root
}
