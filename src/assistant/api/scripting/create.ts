import { cancelledError } from '#shared/errors.ts'
import { folderOf } from '#shared/folder.ts'
import { EVERY_PROJECT, WHOLE_PROFILE } from '#shared/scope.ts'
import { noteAsMarkdown } from '#shared/text/export-markdown.ts'
import type { Remote } from '#shared/workers/protocol.ts'
import type { AssistantMethods } from '../methods/all.ts'
import type { Draft } from '../methods/chat-types.ts'
import type { Alcove } from './alcove.ts'

/** Maps the promised API onto the assistant's methods, which are free to change. The worker validates the input. */
export function createScriptingApi({ call }: Remote<AssistantMethods>): Alcove {
  const scope = WHOLE_PROFILE
  return {
    models: {
      install: ({ signal, chat, embedder } = {}) => call('models.install', { chat, embedder }, { signal }),
    },
    documents: {
      add: (file, { signal, password } = {}) => call('documents.add', { scope, file, password }, { signal }),
      list: () => call('documents.list', { scope }),
      read: (id) => call('documents.read', { id }),
      search: (query, { signal, limit, onlyRelevant } = {}) =>
        call('documents.search', { scope, query, limit, onlyRelevant }, { signal }),
      remove: (id) => call('documents.remove', { id }),
      reread: (id, { signal, encoding, password } = {}) =>
        call('documents.reread', { id, encoding, password }, { signal }),
      addToAgenda: (documentId) => call('agenda.addFrom', { documentId }),
      overview: async (id, { signal } = {}) => ({
        ...(await call('overviews.read', { scope, id }, { signal })),
        questions: await call('overviews.questions', { scope, id }, { signal }),
      }),
    },
    notebook: {
      add: ({ title, markdown, citations }) => call('notebook.add', { scope, title, markdown, citations }),
      list: () => call('notebook.list', { scope }),
      edit: async (id, { title, markdown }) =>
        call('notebook.edit', { id, title, markdown, version: (await call('notebook.get', { id })).version }),
      export: async (id) => noteAsMarkdown(await call('notebook.get', { id })),
    },
    folders: {
      add: (folder, { signal } = {}) =>
        call(
          'folders.add',
          { scope, picked: Array.isArray(folder) ? folderOf(folder) : { handle: folder } },
          { signal },
        ),
      list: () => call('folders.list', { scope }),
      check: (id, { signal } = {}) => call('folders.check', { id }, { signal }),
      remove: (id, { withDocuments } = {}) => call('folders.remove', { id, withDocuments }),
    },
    chats: {
      create: ({ personaId } = {}) => call('chats.create', { personaId, everyProject: true }),
      list: () => call('chats.list', { scope }),
      ask: async (chatId, text, { signal, onText, at, quoteOnly } = {}) => {
        let shown = ''
        const onEvent = ({ answer }: Pick<Draft, 'answer'>): void => {
          if (!answer || answer.text === shown) return
          shown = answer.text
          onText?.(shown)
        }
        const answer = await call('chats.ask', { chatId, text, at, quoteOnly }, { signal, onEvent })
        if (answer.stopped) throw cancelledError()
        onEvent({ answer })
        return answer
      },
      import: (file, { signal } = {}) => call('chats.import', { file }, { signal }),
    },
    memory: {
      list: () => call('memory.list', { scope }),
      recall: (query, { signal, limit, at } = {}) =>
        call('memory.recall', { scope: EVERY_PROJECT, query, limit, at }, { signal }),
      forget: (id) => call('memory.forget', { id }),
    },
    personas: { import: (file) => call('personas.import', { file }) },
    backup: {
      export: ({ signal, passphrase } = {}) => call('backup.export', { passphrase }, { signal }),
      restore: (file, { signal, passphrase } = {}) => call('backup.restore', { file, passphrase }, { signal }),
    },
  }
}
