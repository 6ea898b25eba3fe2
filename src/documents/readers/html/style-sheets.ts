import { type Element, isTag, type ParentNode } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { groupBy } from '#shared/group-by.ts'

interface Rule {
  /** From the outermost ancestor to the element itself, each as its name, classes and id. */
  steps: string[][]
  style: string
}

const MEANINGFUL =
  /(?:text-decoration(?:-line)?\s*:[^;]*line-through|vertical-align\s*:\s*su(?:per|b)|font-family\s*:\s*["']?(?:symbol|w(?:ing|eb)dings)[^;]*)/gi
/** Names, classes and ids. A rule for a state, such as `:hover`, says nothing of the text. */
const PLAIN_SELECTOR = /^[\w\s.#>-]+$/

/** Copies the rules that strike, raise or lower text onto their elements. Exports from editors set all of it by class. */
export function applyStyleSheets(page: ParentNode): void {
  const sheets = DomUtils.getElementsByTagName('style', page.children).map((sheet) => DomUtils.textContent(sheet))
  const rules = groupBy(sheets.flatMap(rulesOf), ({ steps }) => steps.at(-1)?.at(-1))
  if (rules.size === 0) return
  for (const element of DomUtils.findAll(() => true, page.children)) {
    for (const { steps, style } of namesOf(element).flatMap((name) => rules.get(name) ?? []))
      if (matches(element, steps)) element.attribs.style = `${element.attribs.style ?? ''};${style}`
  }
}

function rulesOf(sheet: string): Rule[] {
  const bare = sheet.replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, '')
  return bare.split('}').flatMap((rule) => {
    const [selectors = '', declarations = ''] = rule.split('{').slice(-2)
    const style = declarations.match(MEANINGFUL)?.join(';').replace(/\s+:/g, ':')
    if (!style) return []
    return selectors
      .split(/[,;]/)
      .filter((selector) => PLAIN_SELECTOR.test(selector))
      .map((selector) => ({ style, steps: (selector.match(/[^\s>]+/g) ?? []).map((step) => step.split(/(?=[.#])/)) }))
  })
}

function namesOf({ name, attribs }: Element): string[] {
  return [name, `#${attribs.id}`, ...(attribs.class?.split(/\s+/).map((one) => `.${one}`) ?? [])]
}

function matches(element: Element, steps: string[][]): boolean {
  let left = steps.length
  for (let at: ParentNode | null = element; at && isTag(at) && left > 0; at = at.parent) {
    const names = namesOf(at)
    if (steps[left - 1]?.every((name) => names.includes(name))) left--
    else if (at === element) return false
  }
  return left === 0
}
