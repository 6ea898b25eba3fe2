import { runSuites } from './runner.ts'

await runSuites('eval', new URL('suites/', import.meta.url))
