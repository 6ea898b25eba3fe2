import { ensureBuilt } from './lib/build.js'
import { ensureChromium } from './lib/chromium.js'
import { ensureDependencies } from './lib/install.js'
import { fail, runNode, runTool } from './lib/run.js'

/**
 * @param {string} label
 * @param {string} tool
 * @param {string[]} args
 */
function check(label, tool, ...args) {
  console.log(`\n== ${label}`)
  if (!runTool(tool, args)) fail(`Failed: ${label}`)
}

/** One of the projects in playwright.config.ts. The quick checks come with the everyday one. */
const [project = 'e2e', ...filters] = process.argv.slice(2)

ensureDependencies()
if (project === 'e2e') {
  check('Format and lint', '@biomejs/biome', 'check', '--error-on-warnings', '.')
  console.log('\n== The import rule')
  if (!runNode(['scripts/check-imports.js'])) fail('Failed: the import rule')
  check('Types', 'typescript', '-p', '.')
  check('Unit tests', 'vitest', 'run')
}
await ensureChromium()
ensureBuilt()
check(`Browser tests: ${project}`, '@playwright/test', 'test', `--project=${project}`, ...filters)
