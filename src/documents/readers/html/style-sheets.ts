import { type Element, isTag, type ParentNode } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { groupBy } from '#shared/group-by.ts'

interface Rule {
  /** From the outermost ancestor to the element itself, each as its name, classes, id and attributes, or `>`. */
  steps: string[][]
  style: string
}

/** Not `display: none`, since a page's scripts show such text when its tab is chosen. */
const MEANINGFUL =
  /^\s*(?:text-decoration(?:-line)?|vertical-align|font(?:-family|-size|-variant-position)?|position|top|float|display(?!\s*:\s*none))\s*:/i
/** A rule for a state, such as `:hover`, says nothing of the text. */
const PLAIN_SELECTOR = /^[\w\s.#>*[\]="'-]+$/
const COMMENT = /\/\*.*?(?:\*\/|$)|<!--|-->/gs
const FOR_PRINT = /@media\s+print\s*\{(?:[^{}]*\{[^{}]*\})*/gi

/** Copies the rules that change what text says onto their elements. Exports from editors set all of it by class. */
export function applyStyleSheets(page: ParentNode): void {
  const rules = DomUtils.getElementsByTagName('style', page.children)
    .filter(({ attribs }) => attribs.media !== 'print')
    .flatMap((sheet) => rulesOf(DomUtils.textContent(sheet)))
    .sort((a, b) => specificity(a) - specificity(b))
    .map((rule, rank) => ({ ...rule, rank }))
  const byName = groupBy(rules, ({ steps }) => steps.at(-1)?.at(-1))
  if (byName.size === 0) return
  const names = new Map(DomUtils.findAll(() => true, page.children).map((element) => [element, namesOf(element)]))
  for (const [element, own] of names) {
    const styles = own
      .flatMap((name) => byName.get(name) ?? [])
      .filter(({ steps }) => matches(element, steps, names))
      .sort((a, b) => a.rank - b.rank)
      .map(({ style }) => style)
    if (styles.length > 0) element.attribs.style = [...styles, element.attribs.style ?? ''].join(';')
  }
}

function rulesOf(sheet: string): Rule[] {
  const bare = sheet.replace(COMMENT, '').replace(FOR_PRINT, '')
  return bare.split('}').flatMap((rule) => {
    const [selectors = '', declarations = ''] = rule.split('{').slice(-2)
    const style = declarations
      .split(';')
      .filter((declaration) => MEANINGFUL.test(declaration))
      .join(';')
    if (!style) return []
    return selectors
      .split(/[,;]/)
      .filter((selector) => PLAIN_SELECTOR.test(selector))
      .map((selector) => selector.replace(/["']/g, '').match(/>|[^\s>]+/g) ?? [])
      .map((steps) => ({ style, steps: steps.map((step) => step.split(/(?=[.#[])/)) }))
  })
}

function specificity({ steps }: Rule): number {
  const weights: Record<string, number> = { '#': 10_000, '.': 100, '[': 100, '*': 0, '>': 0 }
  return steps.flat().reduce((sum, name) => sum + (weights[name.charAt(0)] ?? 1), 0)
}

function namesOf({ name, attribs }: Element): string[] {
  return [
    ...['*', name, `#${attribs.id}`],
    ...(attribs.class?.split(/\s+/).map((one) => `.${one}`) ?? []),
    ...Object.entries(attribs).flatMap(([key, value]) => [`[${key}]`, `[${key}=${value}]`]),
  ]
}

function matches(element: Element, steps: string[][], names: Map<Element, string[]>): boolean {
  let [left, mustBeNext] = [steps.length, true]
  for (let at: ParentNode | null = element; at && isTag(at) && left > 0; at = at.parent) {
    const own = names.get(at) ?? []
    if (steps[left - 1]?.every((name) => own.includes(name))) {
      mustBeNext = steps[left - 2]?.[0] === '>'
      left -= mustBeNext ? 2 : 1
    } else if (mustBeNext) return false
  }
  return left === 0
}
