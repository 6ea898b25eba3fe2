import { EVERY_PROJECT, type Scope, WHOLE_PROFILE } from '#shared/scope.ts'

const SCOPES: Record<string, Scope> = {
  'chats.list': WHOLE_PROFILE,
  'documents.add': WHOLE_PROFILE,
  'documents.list': WHOLE_PROFILE,
  'documents.search': WHOLE_PROFILE,
  'memory.list': WHOLE_PROFILE,
  'memory.recall': EVERY_PROJECT,
}

/** A test that names no scope for a method that needs one sees what a script would. */
export function withScope(name: string, input: unknown): unknown {
  return name in SCOPES ? { scope: SCOPES[name], ...Object(input) } : input
}
