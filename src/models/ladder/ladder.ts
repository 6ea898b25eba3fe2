import { AlcoveError, toAlcoveError } from '#shared/errors.ts'
import { createQueue } from '#shared/queue.ts'
import type { LaunchWorker } from '#shared/workers/link.ts'
import type { Activity } from '../activity.ts'
import type { ChatModel } from '../catalogue/types.ts'
import type { DeviceFacts } from '../device.ts'
import type { PreferenceStore } from '../preferences.ts'
import type { ChatEngine } from '../types.ts'
import { describeRung, isOnProcessor, type Rung, rungKey, rungsOf, withFallbacks } from './rungs.ts'
import { type RunningEngine, startEngine } from './start-engine.ts'

export interface LadderOptions {
  launch: LaunchWorker
  baseUrl: string
  preferences: PreferenceStore
  activity: Activity
  device(): Promise<DeviceFacts>
  isInstalled(model: ChatModel): Promise<boolean>
  /** Called before a load. `onLost` is called when another tab claims the chat model in turn. */
  claim(onLost: () => void): void
}

export interface Ladder {
  running(): ChatEngine | undefined
  /** The best engine that works, from the chosen model down, among those that are installed. */
  engine(chosen: ChatModel): Promise<ChatEngine | undefined>
  /** Starts afresh with a model that the user has asked for, and rejects if no engine works. */
  install(chosen: ChatModel, signal: AbortSignal): Promise<void>
  /** After a tab died while loading a model, unless the sign of that came from a tab that is loading it still. */
  giveUp(model: ChatModel, isStillLoading: () => Promise<boolean>): Promise<void>
  stop(): void
}

export function createLadder(options: LadderOptions): Ladder {
  const { launch, baseUrl, preferences, activity, isInstalled } = options
  const inTurn = createQueue()
  let current: { chosen: ChatModel; engine: RunningEngine } | undefined

  function stop(): void {
    current?.engine.stop()
  }

  function noteFailure(rung: Rung, error: unknown): Promise<void> {
    const cause = `${describeRung(rung)} did not work. ${toAlcoveError(error).message}`
    return preferences.update(({ failedRungs }) => ({ failedRungs: { ...failedRungs, [rungKey(rung)]: cause } }))
  }

  async function start(rung: Rung, signal?: AbortSignal): Promise<RunningEngine> {
    const { id } = rung.model
    options.claim(() => void inTurn(async () => stop()))
    activity.set(id, { state: 'loading' })
    return startEngine(rung, {
      launch,
      baseUrl,
      signal,
      device: await options.device(),
      onProgress: ({ stage, fraction }) => activity.set(id, { state: stage, progress: fraction }),
      onReady: () => activity.set(id, { state: 'ready' }),
      onEnded: () => {
        current = undefined
        activity.set(id, undefined)
      },
      onFailure: (error) => {
        stop()
        // On the processor the cause is nearly always a passing lack of memory, which a lower rung would not mend.
        if (!isOnProcessor(rung.backend)) void inTurn(() => noteFailure(rung, error))
      },
    })
  }

  async function untriedRungs(chosen: ChatModel): Promise<Rung[]> {
    const { failedRungs, useSoftwareGpu } = await preferences.read()
    const rungs: Rung[] = []
    for (const model of withFallbacks(chosen)) {
      if (await isInstalled(model)) rungs.push(...rungsOf(model, await options.device(), useSoftwareGpu))
    }
    return rungs.filter((rung) => !failedRungs[rungKey(rung)])
  }

  async function climbDown(chosen: ChatModel, signal?: AbortSignal): Promise<ChatEngine | undefined> {
    stop()
    for (const rung of await untriedRungs(chosen)) {
      try {
        current = { chosen, engine: await start(rung, signal) }
        return current.engine
      } catch (error) {
        signal?.throwIfAborted()
        await noteFailure(rung, error)
      }
    }
    return undefined
  }

  return {
    stop,
    giveUp: (model, isStillLoading) =>
      inTurn(async () => {
        if (await isStillLoading()) return
        const rungs = (await untriedRungs(model)).filter((untried) => untried.model === model)
        // Where one engine for the processor ran out of memory, so would the other.
        const crashed = rungs.every(({ backend }) => isOnProcessor(backend)) ? rungs : rungs.slice(0, 1)
        const cause = new Error('The tab crashed while loading it, probably for lack of memory.')
        for (const rung of crashed) await noteFailure(rung, cause)
      }),
    running: () => current?.engine,
    engine: (chosen) => inTurn(async () => (current?.chosen === chosen ? current.engine : climbDown(chosen))),
    install: (chosen, signal) =>
      inTurn(async () => {
        const hadFailures = Object.keys((await preferences.read()).failedRungs).length > 0
        if (current?.chosen === chosen && !hadFailures) return
        await preferences.update(() => ({ failedRungs: {} }))
        if (await climbDown(chosen, signal)) return
        throw new AlcoveError('model-failed', Object.values((await preferences.read()).failedRungs).join(' '))
      }),
  }
}
