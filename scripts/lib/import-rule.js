import { posix } from 'node:path'

/** A layer imports from those below it. Folders on one line do not import each other. */
const LAYERS = [
  ['assistant'],
  ['documents', 'memory', 'personas', 'tables', 'tuning'],
  ['search'],
  ['language', 'models', 'storage'],
  ['shared'],
]
/** The same inside assistant/. Its loose files and transcripts/ are there for all of these. */
const STEPS = [['api'], ['overview'], ['turn'], ['routes'], ['understand', 'writing'], ['evidence']]
const IMPORT = /^(?:import|export)( type)?\s[^'=()]*?'([^']+)'|\bimport\('([^']+)'\)/gm

/**
 * @param {string[][]} layers
 * @param {string} folder
 */
const depthIn = (layers, folder) => layers.findIndex((layer) => layer.includes(folder))

/**
 * @param {string} from A folder or a loose file of assistant/.
 * @param {string} to Another.
 */
function isAllowedInAssistant(from, to) {
  const [upper, lower] = [depthIn(STEPS, from), depthIn(STEPS, to)]
  return to === from || lower < 0 || (upper >= 0 && lower > upper)
}

/**
 * @param {string} source A path under src/.
 * @param {string} target Another.
 * @param {boolean} typesOnly
 */
function isAllowed(source, target, typesOnly) {
  const [[from = '', fromStep = ''], [to = '', toStep = '']] = [source.split('/'), target.split('/')]
  if (from === 'assistant' && to === from) return isAllowedInAssistant(fromStep, toStep)
  if (to === from || to === 'shared') return true
  // The page may know the shape of what the assistant sends it, but runs none of its code.
  if (from === 'ui') return target === 'assistant/api/client.ts' || to === 'language' || (typesOnly && to !== 'cli')
  if (from === 'cli') return target.startsWith('models/catalogue/')
  return depthIn(LAYERS, from) >= 0 && depthIn(LAYERS, to) > depthIn(LAYERS, from)
}

/**
 * @param {string} path From the project's root.
 * @param {string} source
 */
export function importFaults(path, source) {
  return Array.from(source.matchAll(IMPORT)).flatMap(([, typesOnly, fixed, lazy]) => {
    const named = fixed ?? lazy ?? ''
    const target = named.startsWith('#') ? `src/${named.slice(1)}` : posix.join(posix.dirname(path), named)
    const isOurs = /^[#.]/.test(named) && target.startsWith('src/')
    return isOurs && !isAllowed(path.slice('src/'.length), target.slice('src/'.length), Boolean(typesOnly))
      ? `${path} may not import ${named}`
      : []
  })
}
