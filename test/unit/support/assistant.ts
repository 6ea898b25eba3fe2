import { createHost } from '#assistant/api/host.ts'
import { assistantHandlers } from '#assistant/api/methods/all.ts'
import { createScriptingApi } from '#assistant/api/scripting/create.ts'
import { readFile } from '#documents/readers/read-file.ts'
import { serve } from '#shared/workers/serve.ts'
import { openProfiles } from '#storage/profiles.ts'
import { withScope } from '../../support/with-scope.ts'
import { testBrowser } from './browser.ts'
import { wordEmbedder } from './word-embedder.ts'

/** Serves handlers on this thread, as a worker would. */
export function inProcess(handlers) {
  const { port1, port2 } = new MessageChannel()
  const { promise: ended, resolve } = deferred()
  serve(port2, handlers)
  const terminate = () => {
    port2.close()
    resolve()
  }
  return { port: port1, ended, terminate }
}

export function deferred() {
  const parts = {}
  const promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }))
  return { promise, ...parts }
}

/** Node 20 sends a File through a port as a nameless Blob, so the reader is handed it directly. */
export function readerLink() {
  const link = inProcess({
    read: ({ file, ...input }, context) =>
      readFile({ ...input, file: new File([file.blob], file.name, { type: file.blob.type }) }, context),
  })
  const post = link.port.postMessage.bind(link.port)
  link.port.postMessage = (request) =>
    post(
      request.input
        ? { ...request, input: { ...request.input, file: { blob: request.input.file, name: request.input.file.name } } }
        : request,
    )
  return link
}

/** The whole assistant with no browser. By default it has a word-matching embedder, no reranker and no chat model. */
export function testAssistant(
  overrides = {},
  { now = Date.now, profiles = openProfiles(crypto.randomUUID()), browser = testBrowser(), launch = readerLink } = {},
) {
  const embedder = wordEmbedder()
  const none = async () => undefined
  const models = { embedder: async () => embedder, reranker: none, chat: none, chosenChat: none, ...overrides }
  const announced = new Set()
  const host = createHost({
    page: {
      baseUrl: 'http://127.0.0.1/',
      launch,
      announce: (topic) => announced.add(topic),
      listenToTabs: browser.listenToTabs,
    },
    createModels: () => models,
    profiles,
    exclusive: browser.exclusive,
    isUnderWay: browser.isUnderWay,
    now,
  })
  const handlers = assistantHandlers(host)
  const call = async (name, input, { signal = new AbortController().signal, onEvent = () => {} } = {}) =>
    handlers[name](withScope(name, input), { signal, emit: onEvent })
  const alcove = createScriptingApi({ call })
  return {
    host,
    /** The topics of which its page has been told. */
    announced,
    /** Another assistant on the same data. */
    openTab: (options = {}) => testAssistant(overrides, { now, profiles, browser, ...options }),
    call,
    alcove,
    add: (name, content) => alcove.documents.add(new File([content], name)),
    /** Says something in a new chat, or in the one given. */
    say: async (text, { chat, ...options } = {}) =>
      call('chats.ask', { chatId: (chat ?? (await alcove.chats.create())).id, text, ...options }),
  }
}
