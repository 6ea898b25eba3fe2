import { type AssistantClient, createAssistantClient } from '#assistant/client.ts'

export const client: AssistantClient = createAssistantClient()
