import { createModelManager } from '#models/manager.ts'
import type { ModelManager } from '#models/manager-types.ts'
import { acrossTabs, type Exclusive } from '#shared/exclusive.ts'
import { createScheduler, type Scheduler } from '#shared/scheduler.ts'
import { watchTables } from '#storage/changes.ts'
import { openActiveProfile } from '#storage/profiles.ts'
import type { Topic } from './bridge/messages.ts'
import type { Page } from './bridge/page.ts'
import { openWorkspace, type Workspace } from './workspace.ts'

/** What outlives a profile: the models, the scheduler, and the way to the open profile's workspace. */
export interface Host {
  models: ModelManager
  scheduler: Scheduler
  exclusive: Exclusive
  baseUrl: string
  now(): number
  workspace(): Promise<Workspace>
  /** Closes the workspace. The next call opens the active profile's, which a switch or a restore has changed. */
  closeWorkspace(): Promise<void>
  announce(topic: Topic): void
}

export function createHost({ baseUrl, launch, announce }: Page): Host {
  const scheduler = createScheduler()
  const now = Date.now
  let opened: Promise<Workspace> | undefined

  const models = createModelManager({
    baseUrl,
    launchLlm: () => launch('llm'),
    launchEmbedding: () => launch('embedding'),
    onChange: () => {
      announce('models')
      void ifOpen((workspace) => workspace.resume())
    },
  })

  /** A workspace that failed to open has told its own caller why. */
  async function ifOpen(action: (workspace: Workspace) => void): Promise<void> {
    await opened?.then(action, () => {})
  }

  async function open(): Promise<Workspace> {
    const db = await openActiveProfile()
    const stopWatching = watchTables(db, (tables) => tables.forEach(announce))
    db.on('close', stopWatching)
    const workspace = openWorkspace({
      db,
      models,
      scheduler,
      now,
      baseUrl,
      exclusive: acrossTabs,
      launchReader: () => launch('reader'),
      onProgress: () => announce('indexing'),
      onPrivateChange: () => (['chats', 'messages'] as const).forEach(announce),
    })
    workspace.resume()
    return workspace
  }

  return {
    models,
    scheduler,
    baseUrl,
    now,
    announce,
    exclusive: acrossTabs,
    workspace(): Promise<Workspace> {
      opened ??= open().catch((error: unknown) => {
        opened = undefined
        throw error
      })
      return opened
    },
    async closeWorkspace(): Promise<void> {
      const closed = ifOpen((workspace) => workspace.close())
      opened = undefined
      await closed
      announce('everything')
    },
  }
}
