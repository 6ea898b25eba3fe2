import type { Activity } from './activity.ts'
import { BUILT_CHAT_MODELS, CATALOGUE, CHAT_MODELS, downloadBytes } from './catalogue/catalogue.ts'
import { RERANKER } from './catalogue/pinned.ts'
import type { CatalogueModel } from './catalogue/types.ts'
import { type DeviceFacts, recommend } from './device.ts'
import type { Presence } from './files/presence.ts'
import { rungKey, rungsOf, unmetNeed, withFallbacks } from './ladder/rungs.ts'
import type { ModelListing, ModelStatus } from './manager-types.ts'
import type { Preferences } from './preferences.ts'
import { speedOf } from './speed.ts'
import type { ChatEngine } from './types.ts'

interface Facts {
  device: DeviceFacts
  preferences: Preferences
  presence: ReadonlyMap<string, Presence>
  activity: Activity
  engine: ChatEngine | undefined
}

export function describeStatus(facts: Facts): ModelStatus {
  const { device, preferences, presence, engine } = facts
  return {
    models: CATALOGUE.map((model) => listing(model, facts)),
    recommended: recommend(device),
    searchReady: [preferences.embedder, RERANKER.id].every((id) => presence.get(id)?.installed),
    chat: engine && { model: engine.model, backend: engine.backend },
    notice: notice(facts),
    writer: writer(facts),
    softwareGpu: device.gpu?.software ? { used: preferences.useSoftwareGpu } : undefined,
  }
}

function listing(model: CatalogueModel, { device, preferences, presence, activity }: Facts): ModelListing {
  const { id, name, role, licence, languages } = model
  const { installed = false, begun = false, bytes = 0 } = presence.get(id) ?? {}
  const runnable = model.role !== 'chat' || rungsOf(model, device, preferences.useSoftwareGpu).length > 0
  const doing = activity.get(id)
  return {
    id,
    name,
    role,
    licence,
    languages,
    installed,
    downloadBytes: downloadBytes(model),
    source: model.format === 'webllm' ? 'huggingface.co and raw.githubusercontent.com' : 'huggingface.co',
    tunable: BUILT_CHAT_MODELS.some((built) => built === model),
    runnable,
    needs: runnable ? undefined : unmetNeed(model, device),
    speed: runnable ? speedOf(id, preferences.speeds) : undefined,
    chosen: [preferences.embedder, preferences.chat, RERANKER.id].includes(id),
    wanted: id === preferences.wanted,
    state: installed ? 'installed' : begun ? 'paused' : 'absent',
    progress: installed ? undefined : bytes / downloadBytes(model),
    // Another tab, or a folder, may have brought what this tab failed to download.
    ...(installed && doing?.state === 'failed' ? undefined : doing),
  }
}

/** One that is chosen, then one that is stored, then the one that suits the device, then the smallest download. */
function writer({ device, preferences, presence }: Facts): string | undefined {
  const large = CHAT_MODELS.filter(
    (model) => model.kind === 'large' && rungsOf(model, device, preferences.useSoftwareGpu).length > 0,
  )
  const ids = large.sort((a, b) => downloadBytes(a) - downloadBytes(b)).map(({ id }) => id)
  const liked = [preferences.chat, ...ids.filter((id) => presence.get(id)?.installed), recommend(device).chat]
  return liked.flatMap((id) => ids.filter((other) => other === id))[0] ?? ids[0]
}

function notice({ device, preferences, presence }: Facts): ModelStatus['notice'] {
  const { failedRungs, chat, useSoftwareGpu } = preferences
  const chosen = CHAT_MODELS.find(({ id }) => id === chat)
  const causes = [...new Set(Object.values(failedRungs))]
  if (!chosen || causes.length === 0) return undefined
  const left = withFallbacks(chosen).filter((model) =>
    rungsOf(model, device, useSoftwareGpu).some((rung) => !failedRungs[rungKey(rung)]),
  )
  const inUse = left.find(({ id }) => presence.get(id)?.installed)
  const outcome = inUse ? `Alcove uses ${inUse.name} in the next best way.` : 'Answers are quotes for now.'
  return { message: [...causes, outcome].join(' '), offer: inUse ? undefined : left[0]?.id }
}
