import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { parseAst } from 'vite'
import { expect, test } from 'vitest'
import { OLDEST_BROWSERS } from '../../../build/browsers.ts'
import { filesUnder } from '../../../scripts/lib/fingerprint.js'

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data')

/** What some supported browser lacks. Each is either looked for before it is used, or only a nicety of style. */
const OPTIONAL = [
  'navigator.gpu',
  'navigator.deviceMemory',
  'window.launchQueue',
  'window.showDirectoryPicker',
  'Notification',
  'Notification.permission',
  'Notification.requestPermission',
  'field-sizing',
  'forced-color-adjust',
  'overflow-anchor',
  'resize',
  'scrollbar-color',
  // The build adds Safari's prefix.
  'text-size-adjust',
  'user-select',
]

const INTERFACES = { ...api, ...javascript.builtins }
const INSTANCES = { navigator: 'Navigator', document: 'Document', window: 'Window', crypto: 'Crypto' }

const addedIn = (feature, browser) =>
  [feature.__compat.support[browser]]
    .flat()
    .filter(
      (way) =>
        !way.flags && !way.alternative_name && !way.prefix && (!way.version_removed || way.partial_implementation),
    )
    .map(({ version_added }) => Number.parseFloat(String(version_added).replace('≤', '')))

const isEverywhere = (feature) =>
  Object.entries(OLDEST_BROWSERS).every(([name, oldest]) => addedIn(feature, name).some((added) => added <= oldest))

/** Libraries have methods too, so only these interfaces count. The language's own are held back by `lib` in tsconfig.json. */
const COMMON =
  /^(?:Blob|FileSystem\w+Handle|Re(?:quest|sponse)|\w+Stream|(?:HTML)?Element|Document|IDB\w+|Cache|Uint8Array)$/

/** Types are not known here, so a method counts as missing only if none of them has one of its name everywhere. */
const METHODS = new Map()
for (const [owner, members] of Object.entries(INTERFACES))
  for (const [name, member] of Object.entries(members))
    if (COMMON.test(owner) && member.__compat) METHODS.set(name, METHODS.get(name) || isEverywhere(member))

function* nodesOf(tree) {
  for (const waiting = [tree]; waiting.length > 0; ) {
    const node = waiting.pop()
    if (node.type) yield node
    for (const child of Object.values(node)) if (child && typeof child === 'object') waiting.push(child)
  }
}

/** The name and the data of what a node uses, if that is one of the browser's own. */
function featureOf({ type, object, property, callee, computed, right, await: awaits }) {
  if (
    type === 'ForOfStatement' &&
    awaits &&
    /^(?:stream|body|readable|pipeThrough)$/.test((right.callee ?? right).property?.name)
  )
    return ['iterating a stream', api.ReadableStream['@@asyncIterator']]
  if (type === 'NewExpression' && callee.name) return [callee.name, INTERFACES[callee.name]]
  if (type === 'CallExpression' && callee.name) return [callee.name, api[callee.name] ?? api.Window[callee.name]]
  if (type !== 'MemberExpression' || computed || !object.name) return []
  const owner = INTERFACES[INSTANCES[object.name] ?? object.name]
  return [`${object.name}.${property.name}`, owner?.[`${property.name}_static`] ?? owner?.[property.name] ?? owner]
}

/** The features in these scripts that a supported browser lacks. A name that they define themselves is not the browser's. */
function missingIn(scripts) {
  const [own, missing] = [new Set(), new Set()]
  for (const node of scripts.flatMap(([code, lang]) => [...nodesOf(parseAst(code, { lang }))])) {
    own.add((node.key ?? node.id ?? node.local)?.name)
    const [name, feature] = featureOf(node)
    if (feature?.__compat && !isEverywhere(feature)) missing.add(name)
    if (METHODS.get(node.callee?.property?.name) === false) missing.add(node.callee.property.name)
  }
  return [...missing].filter((name) => !own.has(name.split('.')[0]) || name.split('.')[0] in INSTANCES)
}

const sources = (pattern) =>
  ['src', 'workers']
    .flatMap((folder) => filesUnder(folder))
    .filter((path) => pattern.test(path) && !/^src\/cli\/|\.as\.ts$/.test(path))
    .map((path) => [readFileSync(path, 'utf8'), path.split('.').at(-1)])

test('the check notices a new function, class and method, and lets old ones pass', () => {
  const code = `Math.sumPrecise; new Float16Array(); bytes.toBase64(); navigator.gpu; Object.groupBy(list.at(0))
    for await (const piece of blob.stream());`
  expect(
    missingIn([[code, 'ts']])
      .sort()
      .join(),
  ).toBe('Float16Array,Math.sumPrecise,iterating a stream,navigator.gpu,toBase64')
})

test('the app uses nothing that a supported browser lacks, but for what is optional', () => {
  const properties = sources(/\.css$/).flatMap(([code]) => code.match(/(?<=^\s+)[a-z][a-z-]+(?=: )/gm) ?? [])
  const styles = properties.filter((name) => css.properties[name] && !isEverywhere(css.properties[name]))
  const missing = new Set([...missingIn(sources(/\.tsx?$/)), ...styles])
  expect([...missing].filter((name) => !OPTIONAL.includes(name))).toEqual([])
})

test('the page refuses just the browsers that are older, and it and the docs name the same versions', () => {
  for (const [browser, version] of Object.entries(OLDEST_BROWSERS)) {
    expect(addedIn(javascript.builtins.Promise.try, browser)).toEqual([Number(version)])
    for (const path of ['public/check-browser.js', 'docs/browsers.md'])
      expect(readFileSync(path, 'utf8').toLowerCase()).toContain(`${browser.replace('_ios', '')} ${version}`)
  }
})
