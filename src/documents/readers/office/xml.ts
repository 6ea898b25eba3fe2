import { type Element, isTag, type ParentNode } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { parseMarkup } from '../markup.ts'
import { type Package, resolvePath } from '../package.ts'

/** Writers choose their own prefixes, so elements and attributes go by their local names. */
export function nameOf({ name }: Element): string {
  return name.slice(name.indexOf(':') + 1)
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  return (
    element && (element.attribs[name] ?? Object.entries(element.attribs).find(([key]) => key.endsWith(`:${name}`))?.[1])
  )
}

export function children(parent: ParentNode | undefined, name?: string): Element[] {
  return parent?.children.filter(isTag).filter((element) => name === undefined || nameOf(element) === name) ?? []
}

/** Follows a path of direct children. */
export function child(parent: ParentNode | undefined, ...[name, ...rest]: string[]): Element | undefined {
  const [found] = children(parent, name)
  return rest.length > 0 ? child(found, ...rest) : found
}

export function all(parent: ParentNode | undefined, name: string): Element[] {
  return DomUtils.findAll((element) => nameOf(element) === name, parent?.children ?? [])
}

export function first(parent: ParentNode | undefined, name: string): Element | undefined {
  return DomUtils.findOne((element) => nameOf(element) === name, parent?.children ?? []) ?? undefined
}

export function textOf(element: Element | undefined): string {
  return element ? DomUtils.textContent(element) : ''
}

/** A missing part is an empty document. */
export async function xmlOf(files: Package, path: string, onElement?: (element: Element) => void): Promise<ParentNode> {
  return parseMarkup((await files.text(path)) ?? '', { xmlMode: true }, onElement)
}

export interface Relation {
  id: string
  type: string
  path: string
}

/** The parts that a part of an Office file points to. The path '' is the file as a whole. */
export async function relationsOf(files: Package, path: string): Promise<Relation[]> {
  const list = await xmlOf(files, path.replace(/[^/]*$/, '_rels/$&.rels'))
  return all(list, 'Relationship')
    .filter(({ attribs }) => attribs.TargetMode !== 'External')
    .map(({ attribs: { Id = '', Type = '', Target = '' } }) => ({
      id: Id,
      type: Type.slice(Type.lastIndexOf('/') + 1),
      path: resolvePath(path, Target),
    }))
}

export interface MainPart {
  root: ParentNode
  relations: Relation[]
  title: string
  /** The part of this type that the main one points to. */
  related(type: string): Promise<ParentNode>
}

export async function mainPart(files: Package): Promise<MainPart> {
  const path = (await relationsOf(files, '')).find(({ type }) => type === 'officeDocument')?.path ?? ''
  const [root, relations] = [await xmlOf(files, path), await relationsOf(files, path)]
  if (children(root).length === 0) throw new Error('The main part is missing.')
  const title = textOf(first(await xmlOf(files, 'docProps/core.xml'), 'title'))
  return {
    root,
    relations,
    title,
    related: (type) => xmlOf(files, relations.find((relation) => relation.type === type)?.path ?? ''),
  }
}

/** The `r:id` with which an element names one of its part's relations. */
export function relatedPath(element: Element, relations: Relation[]): string | undefined {
  const id = Object.entries(element.attribs).find(([key]) => key.endsWith(':id'))?.[1]
  return relations.find((relation) => relation.id === id)?.path
}
