import type { AssistantClient, AssistantMethods } from '#assistant/api/client.ts'
import type { Answer } from '#shared/answer.ts'
import type { App } from './app.ts'
import { addDocument, fileInPage, type TestFile } from './files.ts'
import { withScope } from './with-scope.ts'

type Input<Name extends keyof AssistantMethods> = AssistantMethods[Name]['input']
export type Asked = Answer & { messageId: string; chatId: string }

/** The app from a script's side. `call` reaches the methods that the screens use and `window.alcove` does not promise. */
export interface Driver {
  call<Name extends keyof AssistantMethods>(name: Name, input: Input<Name>): Promise<AssistantMethods[Name]['output']>
  /** In a new chat, unless one is named. */
  ask(text: string, options?: Partial<Input<'chats.ask'>>): Promise<Asked>
  /** Stops the model's own writing after this many words, as a user might. */
  askBriefly(text: string, chatId: string, words?: number, options?: Partial<Input<'chats.ask'>>): Promise<Asked>
  exportPersona(id: string, format: Input<'personas.export'>['format']): Promise<string>
  add(file: TestFile, options?: { password?: string }): Promise<{ id: string; name: string }>
  importChats(file: TestFile): Promise<{ chats: number; messages: number }>
  importPersona(file: TestFile): Promise<{ id: string; name: string }>
}

export function drive(app: Pick<App, 'page'>): Driver {
  const call: Driver['call'] = (name, input) =>
    app.page.evaluate(
      (request) => {
        const client: AssistantClient = Reflect.get(window, Symbol.for('alcove.client'))
        const { name, input } = JSON.parse(request)
        return client.call(name, input) as never
      },
      JSON.stringify({ name, input: withScope(name, input) }),
    )
  return {
    call,
    async ask(text, options = {}) {
      const chatId = options.chatId ?? (await call('chats.create', {})).id
      return { ...(await call('chats.ask', { ...options, chatId, text })), chatId }
    },
    askBriefly: (text, chatId, words = 1, options = {}) =>
      app.page.evaluate(
        async ({ input, words }) => {
          const client: AssistantClient = Reflect.get(window, Symbol.for('alcove.client'))
          const stop = new AbortController()
          const answer = await client.call('chats.ask', input, {
            signal: stop.signal,
            onEvent: ({ answer: draft }) =>
              draft?.basis === 'model' && (draft.text.match(/\S+/g)?.length ?? 0) > words && stop.abort(),
          })
          return { ...answer, chatId: input.chatId }
        },
        { input: { ...options, chatId, text }, words },
      ),
    exportPersona: (id, format) =>
      app.page.evaluate(
        async (input) => (await Reflect.get(window, Symbol.for('alcove.client')).call('personas.export', input)).text(),
        { id, format },
      ),
    add: (file, options) => addDocument(app.page, file, options),
    importChats: async (file) =>
      (await fileInPage(app.page, file)).evaluate((inPage) => window.alcove.chats.import(inPage)),
    importPersona: async (file) =>
      (await fileInPage(app.page, file)).evaluate((inPage) => window.alcove.personas.import(inPage)),
  }
}
