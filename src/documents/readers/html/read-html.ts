import { type AnyNode, type Element, hasChildren, isTag, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { ContentBuilder } from '../content-builder.ts'
import { parseMarkup } from '../markup.ts'
import type { ReadContext } from '../types.ts'
import { addNodes } from './add-html.ts'
import { isUnseen } from './elements.ts'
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
  const total = extentOf(page).length
  const main = DomUtils.findOne(({ name, attribs }) => name === 'main' || attribs.role === 'main', page.children)
  const root = main && extentOf(main).length >= total * MAIN_SHARE ? main : page
  for (const element of DomUtils.findAll(belongsToSite, root.children)) {
    if (element.name === 'nav' || extentOf(element).length < total * MAIN_SHARE) DomUtils.removeElement(element)
  }
  addNodes(root.children, content)
}

interface Extent {
  /** Of its text, without the spaces. */
  length: number
  /** How much of that is in links. */
  linked: number
  hasTitle: boolean
}

/** Kept, since measuring every box anew would cost the square of their depth. */
const extents = new WeakMap<AnyNode, Extent>()

function extentOf(node: AnyNode): Extent {
  if (isText(node)) return { length: node.data.replace(/\s+/g, '').length, linked: 0, hasTitle: false }
  const known = extents.get(node)
  if (known) return known
  const name = isTag(node) ? node.name : ''
  const extent = { length: 0, linked: 0, hasTitle: name === 'h1' }
  for (const inner of hasChildren(node) && !(isTag(node) && isUnseen(node)) ? node.children : []) {
    const { length, linked, hasTitle } = extentOf(inner)
    extent.length += length
    extent.linked += name === 'a' ? length : linked
    extent.hasTitle ||= hasTitle
  }
  extents.set(node, extent)
  return extent
}

function belongsToSite(element: Element): boolean {
  const { name, attribs, parent } = element
  if (name === 'nav' || name === 'button' || SITE_ROLE.test(attribs.role ?? '')) return true
  if (name === 'footer' && parent && 'name' in parent && parent.name === 'body') return true
  const names = `${attribs.id ?? ''} ${attribs.class ?? ''}`
  if (/cookie-?(?:banner|notice|consent)/i.test(names)) return true
  const suspect = name === 'header' || name === 'footer' || name === 'aside' || SITE_NAME.test(names)
  if (!suspect) return false
  const { length, linked, hasTitle } = extentOf(element)
  return linked > length * 0.4 && !hasTitle
}
