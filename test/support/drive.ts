import type { AssistantClient, AssistantMethods } from '#assistant/client.ts'
import type { Answer } from '#shared/answer.ts'
import type { App } from './app.ts'
import { addDocument, fileInPage, type TestFile } from './files.ts'

type Input<Name extends keyof AssistantMethods> = AssistantMethods[Name]['input']
export type Asked = Answer & { messageId: string; chatId: string }

/** The app from a script's side. `call` reaches the methods that the screens use and `window.alcove` does not promise. */
export interface Driver {
  call<Name extends keyof AssistantMethods>(name: Name, input: Input<Name>): Promise<AssistantMethods[Name]['output']>
  /** In a new chat, unless one is named. */
  ask(text: string, options?: Partial<Input<'chats.ask'>>): Promise<Asked>
  add(file: TestFile, options?: { password?: string }): Promise<{ id: string; name: string }>
  importChats(file: TestFile): Promise<{ chats: number; messages: number }>
  importPersona(file: TestFile): Promise<{ id: string; name: string }>
}

export function drive(app: Pick<App, 'page'>): Driver {
  const call: Driver['call'] = (name, input) =>
    app.page.evaluate((request) => {
      const client: AssistantClient = Reflect.get(window, Symbol.for('alcove.client'))
      const { name, input } = JSON.parse(request)
      return client.call(name, input) as never
    }, JSON.stringify({ name, input }))
  return {
    call,
    async ask(text, options = {}) {
      const chatId = options.chatId ?? (await call('chats.create', {})).id
      return { ...(await call('chats.ask', { ...options, chatId, text })), chatId }
    },
    add: (file, options) => addDocument(app.page, file, options),
    importChats: async (file) =>
      (await fileInPage(app.page, file)).evaluate((inPage) => window.alcove.chats.import(inPage)),
    importPersona: async (file) =>
      (await fileInPage(app.page, file)).evaluate((inPage) => window.alcove.personas.import(inPage)),
  }
}
