import type { ChatMessage } from '#models/types.ts'

/** An example for a model to follow. Examples open a prompt and never vary, so the engine reads them once. */
export function worked(asked: string, reply: string): ChatMessage[] {
  return [
    { role: 'user', content: asked },
    { role: 'assistant', content: reply },
  ]
}
