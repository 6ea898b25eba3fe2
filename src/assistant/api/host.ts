import type { ModelManager } from '#models/manager-types.ts'
import type { Exclusive, IsUnderWay } from '#shared/exclusive.ts'
import { createScheduler, type Scheduler } from '#shared/scheduler.ts'
import { watchTables } from '#storage/changes.ts'
import { openDatabase } from '#storage/database.ts'
import type { Profiles } from '#storage/profiles.ts'
import { toldIn } from '../understand/told-in.ts'
import { openWorkspace, type Workspace } from '../workspace.ts'
import type { Topic } from './bridge/messages.ts'
import type { Page } from './bridge/page.ts'

/** Where the outside world comes in. Tests give their own. */
export interface Surroundings {
  page: Page
  createModels(onChange: () => void): ModelManager
  profiles: Profiles
  exclusive: Exclusive
  isUnderWay: IsUnderWay
  now(): number
}

/** What outlives a profile: the models, the scheduler, and the way to the open profile's workspace. */
export interface Host extends Pick<Surroundings, 'profiles' | 'exclusive' | 'now'> {
  models: ModelManager
  scheduler: Scheduler
  /** Ask for it before any slow step, or the work may land in a profile that was switched to meanwhile. */
  workspace(): Promise<Workspace>
  /** After a switch or a restore: every tab closes its workspace, and opens the active profile's at its next call. */
  profileChanged(): Promise<void>
  /** To every tab's page. */
  announce(topic: Topic): void
}

export function createHost({ page, createModels, profiles, exclusive, isUnderWay, now }: Surroundings): Host {
  const { baseUrl, launch, announce } = page
  const scheduler = createScheduler()
  let opened: Promise<Workspace> | undefined

  const tellOtherTabs = page.listenToTabs((topic) => (topic === 'everything' ? void close() : announce(topic)))

  /** For what lies outside the profile's database, whose changes reach other tabs by themselves. */
  function announceToAll(topic: Topic): void {
    announce(topic)
    tellOtherTabs(topic)
  }

  const models = createModels(() => {
    announceToAll('models')
    void ifOpen((workspace) => workspace.resume())
  })

  /** A workspace that failed to open has told its own caller why. */
  async function ifOpen(action: (workspace: Workspace) => void): Promise<void> {
    await opened?.then(action, () => {})
  }

  async function open(): Promise<Workspace> {
    const db = await openDatabase((await profiles.active()).database)
    db.on(
      'close',
      watchTables(db, (tables) => tables.forEach(announce)),
    )
    db.on('versionchange', () => void close())
    const workspace = openWorkspace({
      db,
      models,
      scheduler,
      exclusive,
      isUnderWay,
      now,
      baseUrl,
      toldIn: toldIn(models),
      launchReader: () => launch('reader'),
      launchTuning: () => launch('tuning'),
      onTraining: () => announce('trainings'),
      onFolderActivity: () => announce('folderActivity'),
      onProgress: () => announce('indexing'),
      onPrivateChange: () => (['chats', 'messages'] as const).forEach(announce),
    })
    workspace.resume()
    return workspace
  }

  async function close(): Promise<void> {
    const closed = ifOpen((workspace) => workspace.close())
    opened = undefined
    await closed
    announce('everything')
  }

  return {
    models,
    scheduler,
    profiles,
    exclusive,
    now,
    announce: announceToAll,
    workspace: () => {
      opened ??= open().catch((error: unknown) => {
        opened = undefined
        throw error
      })
      return opened
    },
    profileChanged: () => {
      tellOtherTabs('everything')
      return close()
    },
  }
}
