import { runSuites } from '../eval/runner.ts'

await runSuites('bench', new URL('suites/', import.meta.url), ['all'])
