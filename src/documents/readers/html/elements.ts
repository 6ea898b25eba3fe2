import { type Element, isTag } from 'domhandler'

const BLOCK =
  /^(?:address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|legend|li|main|nav|[ou]l|p|pre|section|summary|table|t[dhr])$/
/** `rt` is the reading aid over Japanese characters, which would otherwise cut into their words. */
const UNSEEN = /^(?:annotation|audio|canvas|datalist|iframe|object|r[pt]|script|style|template|title|video|xml)$/

export function isBlock({ name }: Element): boolean {
  return BLOCK.test(name)
}

/** Paragraphs that float beside the text. Their anchor may be anywhere in it, even inside a word. */
export function isTextBox({ name, attribs, children }: Element): boolean {
  const floats = /float:\s*(?:left|right)|position:\s*absolute/i.test(attribs.style ?? '')
  return name === 'span' && floats && children.some((inner) => isTag(inner) && isBlock(inner))
}

export function isUnseen({ name, attribs }: Element): boolean {
  // Beside each equation's MathML, these libraries draw a copy for the eye whose pieces are out of order.
  if (name === 'mjx-math' || /\bkatex-html\b/.test(attribs.class ?? '')) return true
  if (name === 'script' && attribs.type?.startsWith('math/tex')) return false
  // Wikipedia hides the MathML, and shows a picture of it.
  return (
    UNSEEN.test(name) ||
    attribs.hidden === '' ||
    (/display:\s*none/i.test(attribs.style ?? '') && !/mathml/.test(attribs.class ?? ''))
  )
}
