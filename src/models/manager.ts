import { AlcoveError, cancelledError, hasCode, toErrorRecord } from '#shared/errors.ts'
import { acrossTabs } from '#shared/exclusive.ts'
import { createActivity } from './activity.ts'
import {
  BUILT_CHAT_MODELS,
  CATALOGUE,
  CHAT_MODELS,
  downloadBytes,
  EMBEDDERS,
  findModel,
} from './catalogue/catalogue.ts'
import { RERANKER } from './catalogue/pinned.ts'
import type { CatalogueModel, ChatModel } from './catalogue/types.ts'
import { type DeviceFacts, precisionOf, probeDevice, recommend } from './device.ts'
import { architectureOf } from './files/architecture.ts'
import { downloadModel, type OpenFile } from './files/download.ts'
import { opfsDisk as disk } from './files/opfs-disk.ts'
import { ensureRoom, type Presence, presenceOf } from './files/presence.ts'
import { fromFolder, fromNetwork } from './files/sources.ts'
import { fillWebLlmCache, removeFromWebLlmCache } from './files/webllm-cache.ts'
import { claimChatModel, isChatModelClaimed } from './ladder/claim.ts'
import { createLadder } from './ladder/ladder.ts'
import { rungsOf, unmetNeed } from './ladder/rungs.ts'
import type { ModelChoice, ModelManager, ModelManagerOptions, ModelStatus } from './manager-types.ts'
import { openPreferences } from './preferences.ts'
import { createSearchModels } from './search-models.ts'
import { measureSpeed, type Speed } from './speed.ts'
import { describeStatus } from './status.ts'
import type { ChatEngine, Embedder } from './types.ts'
import { betweenAnswers } from './with-chat-model.ts'

const TEST_TOKENS = 32

export function createModelManager({
  launchLlm,
  launchEmbedding,
  baseUrl,
  onChange,
}: ModelManagerOptions): ModelManager {
  const preferences = openPreferences()
  const activity = createActivity(onChange)
  const search = createSearchModels(launchEmbedding, activity)
  let probed: Promise<DeviceFacts> | undefined
  let installs = new AbortController()
  let installing = 0

  function device(): Promise<DeviceFacts> {
    probed ??= probeDevice()
    return probed
  }
  const presence = async (model: CatalogueModel): Promise<Presence> =>
    presenceOf(disk, model, precisionOf(await device()))
  const isInstalled = async (model: CatalogueModel): Promise<boolean> => (await presence(model)).installed
  const ladder = createLadder({
    launch: launchLlm,
    baseUrl,
    preferences,
    activity,
    device,
    isInstalled,
    claim: claimChatModel,
  })

  async function store(model: CatalogueModel, signal: AbortSignal, open?: OpenFile): Promise<void> {
    const { installed, bytes } = await presence(model)
    if (installed) return
    const onProgress = (progress: number): void => activity.set(model.id, { state: 'downloading', progress })
    const onBytes = (stored: number): void => onProgress(stored / downloadBytes(model))
    const onWait = (waiting: string): void =>
      activity.set(model.id, { ...activity.get(model.id), state: 'downloading', waiting })
    try {
      onBytes(bytes)
      await ensureRoom(model, bytes)
      if (model.format === 'webllm') {
        const build = model.builds[precisionOf(await device())]
        await disk.exclusive(model.id, () => fillWebLlmCache(build, { baseUrl, signal, onProgress, onWait }), signal)
      } else {
        await downloadModel({ disk, model, open: open ?? fromNetwork(model, baseUrl, signal), signal, onBytes, onWait })
      }
      activity.set(model.id, undefined)
    } catch (error) {
      activity.set(model.id, hasCode(error, 'cancelled') ? undefined : { state: 'failed', error: toErrorRecord(error) })
      throw error
    }
  }

  async function runnableChatModel(id: string): Promise<ChatModel> {
    const model = findModel(CHAT_MODELS, id)
    if (rungsOf(model, await device(), (await preferences.read()).useSoftwareGpu).length > 0) return model
    throw new AlcoveError(
      'unsupported-browser',
      `${model.name} needs ${unmetNeed(model, await device())}, and cannot run here. Choose another model.`,
    )
  }

  /** False if the user has asked for another model while this one was on its way. */
  async function choose(chatId: string | null, signal: AbortSignal): Promise<boolean> {
    signal.throwIfAborted()
    if ((await preferences.read()).wanted !== chatId) return false
    await preferences.update(() => ({ chat: chatId }))
    if (ladder.running()?.model.id !== chatId) stopInEveryTab()
    return true
  }

  function stopInEveryTab(): void {
    ladder.stop()
    claimChatModel(() => {})
  }

  async function install(choice: ModelChoice, signal: AbortSignal): Promise<void> {
    const chatId = choice.chat === undefined ? recommend(await device()).chat : choice.chat
    const chat = chatId === null ? undefined : await runnableChatModel(chatId)
    const embedder = findModel(EMBEDDERS, choice.embedder ?? (await preferences.read()).embedder)
    await preferences.update(() => ({ wanted: chatId }))
    for (const model of [embedder, RERANKER]) {
      await store(model, signal)
      await search.load(model)
    }
    // Only now, so that search goes on with the old embedder until the new one is there.
    await preferences.update(() => ({ embedder: embedder.id }))
    onChange()
    if (chat) await store(chat, signal)
    const isChosen = await betweenAnswers(acrossTabs, () => choose(chatId, signal))
    if (chat && isChosen) await start(chat, signal)
  }

  /** Alcove's own engine is also timed the first time, so that the listing can say what each model would do here. */
  async function start(chat: ChatModel, signal: AbortSignal): Promise<void> {
    await ladder.install(chat, signal)
    const engine = ladder.running()
    if (engine?.backend === 'simd' && !(await preferences.read()).speeds[engine.model.id]) await measure(engine, signal)
  }

  async function measure(engine: ChatEngine, signal: AbortSignal): Promise<Speed> {
    const speed = await measureSpeed(engine, TEST_TOKENS, signal)
    await preferences.update(({ speeds }) => ({
      speeds: { ...speeds, [engine.model.id]: { ...speed, backend: engine.backend } },
    }))
    onChange()
    return speed
  }

  async function chosenChat(): Promise<ChatModel | undefined> {
    const { chat } = await preferences.read()
    return CHAT_MODELS.find(({ id }) => id === chat)
  }

  const cancellable = (signal?: AbortSignal): AbortSignal =>
    AbortSignal.any(signal ? [signal, installs.signal] : [installs.signal])

  return {
    async embedder(id): Promise<Embedder | undefined> {
      const wanted = id ?? (await preferences.read()).embedder
      const model = EMBEDDERS.find((candidate) => candidate.id === wanted)
      return model && (search.isLoaded(model) || (await isInstalled(model))) ? search.embedder(model) : undefined
    },
    reranker: async () =>
      search.isLoaded(RERANKER) || (await isInstalled(RERANKER)) ? search.reranker(RERANKER) : undefined,
    chosenChat,
    measure,
    async chat(): Promise<ChatEngine | undefined> {
      const model = await chosenChat()
      // One may be running all the same, for a tuned persona.
      if (!model) return undefined
      // A question must not wait for a download or a conversion: the model that runs, or quotes, answer meanwhile.
      return installing === 0 ? ladder.engine(model) : ladder.running()
    },
    async namedChat(id): Promise<ChatEngine> {
      const model = findModel(CHAT_MODELS, id)
      if (!(await isInstalled(model))) {
        throw new AlcoveError('model-missing', `This needs ${model.name}, which is not installed. Download it first.`)
      }
      const running = ladder.running()
      const engine = running?.model.id === id ? running : await ladder.engine(model)
      if (engine?.model.id === id) return engine
      throw new AlcoveError('model-failed', `This needs ${model.name}, which did not start. Try it again under Models.`)
    },
    download: (id, options) => store(findModel(BUILT_CHAT_MODELS, id), cancellable(options?.signal)).finally(onChange),
    architecture: (id) => architectureOf(disk, id),
    async status(): Promise<ModelStatus> {
      const entries = await Promise.all(CATALOGUE.map(async (model) => [model.id, await presence(model)] as const))
      const facts = { device: await device(), preferences: await preferences.read(), presence: new Map(entries) }
      return describeStatus({ ...facts, activity, engine: ladder.running() })
    },
    install: (choice, options) => {
      installing++
      return install(choice, cancellable(options?.signal)).finally(() => {
        installing--
        onChange()
      })
    },
    cancelInstall(): void {
      installs.abort(cancelledError())
      installs = new AbortController()
    },
    async remove(id): Promise<void> {
      const model = findModel(CATALOGUE, id)
      if (model.role !== 'chat') search.unloadAll()
      else if (ladder.running()?.model.id === id) ladder.stop()
      await disk.exclusive(id, () => (model.format === 'webllm' ? removeFromWebLlmCache(model) : disk.remove(id)))
      await preferences.update(({ chat, wanted }) => ({
        ...(chat === id && { chat: null, failedRungs: {} }),
        ...(wanted === id && { wanted: null }),
      }))
      activity.set(id, undefined)
      onChange()
    },
    async importFolder(files, options): Promise<{ names: string[] }> {
      const found = fromFolder(files)
      const signal = cancellable(options?.signal)
      for (const { model, open } of found) await store(model, signal, open)
      return { names: found.map(({ model }) => model.name) }
    },
    reportCrash: (id) => ladder.giveUp(findModel(CHAT_MODELS, id), isChatModelClaimed).finally(onChange),
    async useSoftwareGpu(useSoftwareGpu): Promise<void> {
      await preferences.update(() => ({ useSoftwareGpu, failedRungs: {} }))
      ladder.stop()
      onChange()
    },
  }
}
