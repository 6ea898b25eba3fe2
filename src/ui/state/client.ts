import { type AssistantClient, createAssistantClient } from '#assistant/api/client.ts'
import { noteOutcome } from './mended.ts'

const assistant = createAssistantClient()

export const client: AssistantClient = {
  ...assistant,
  call: (name, input, options) => noteOutcome(name, assistant.call(name, input, options)),
}
