import type { Element, ParentNode } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { ContentBuilder } from '../content-builder.ts'
import { parseMarkup } from '../markup.ts'
import type { ReadContext } from '../types.ts'
import { addNodes } from './add-html.ts'
import { flatText } from './inline.ts'
import { applyStyleSheets } from './style-sheets.ts'

const SITE_ROLE = /^(?:navigation|banner|contentinfo|search|menu|menubar|dialog)$/
const SITE_NAME =
  /(?:^|[\s_-])(?:nav|navbar|navbox|navigation|menu|sidebar|breadcrumbs?|cookies?|consent|footer|toc|share|social|editsection|skip|advert|ads)(?:$|[\s_-])/i
/** Whatever holds this much of a page's text is its content, whatever it is called. */
const MAIN_SHARE = 0.4

export function readHtml(html: string, { content }: ReadContext): void {
  addPage(html, content)
}

/** Takes away what belongs to the site and keeps the rest. Picking out "the article" would drop tables and short sections unseen. */
export function addPage(html: string, content: ContentBuilder): void {
  const page = parseMarkup(html)
  applyStyleSheets(page)
  const title = DomUtils.findOne(({ name }) => name === 'title', page.children)
  content.describe({ title: title ? DomUtils.textContent(title) : undefined })
  const total = lengthOf(page)
  const main = DomUtils.findOne(({ name, attribs }) => name === 'main' || attribs.role === 'main', page.children)
  const root = main && lengthOf(main) >= total * MAIN_SHARE ? main : page
  for (const element of DomUtils.findAll(belongsToSite, root.children)) {
    if (element.name === 'nav' || lengthOf(element) < total * MAIN_SHARE) DomUtils.removeElement(element)
  }
  addNodes(root.children, content)
}

function lengthOf({ children }: ParentNode): number {
  return children.map(flatText).join('').replace(/\s+/g, '').length
}

function linkShare(element: Element): number {
  return (
    DomUtils.findAll(({ name }) => name === 'a', element.children).reduce((sum, link) => sum + lengthOf(link), 0) /
    (lengthOf(element) || 1)
  )
}

function belongsToSite(element: Element): boolean {
  const { name, attribs, parent } = element
  if (name === 'nav' || name === 'button' || SITE_ROLE.test(attribs.role ?? '')) return true
  if (name === 'footer' && parent && 'name' in parent && parent.name === 'body') return true
  const names = `${attribs.id ?? ''} ${attribs.class ?? ''}`
  if (/cookie-?(?:banner|notice|consent)/i.test(names)) return true
  const suspect = name === 'header' || name === 'footer' || name === 'aside' || SITE_NAME.test(names)
  return suspect && linkShare(element) > 0.4 && !DomUtils.existsOne((inner) => inner.name === 'h1', element.children)
}
