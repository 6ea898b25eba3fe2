import type { Handlers } from '#shared/workers/protocol.ts'
import type { Host } from '../host.ts'
import { type AgendaMethods, agendaHandlers } from './agenda.ts'
import type { ChatMethods, ProjectMethods } from './chat-types.ts'
import { chatHandlers } from './chats.ts'
import { type DocumentMethods, documentHandlers } from './documents.ts'
import { type DraftMethods, draftHandlers } from './drafts.ts'
import { type FilingMethods, filingHandlers } from './filing.ts'
import { type FolderMethods, folderHandlers } from './folders.ts'
import { type MemoryMethods, memoryHandlers } from './memory.ts'
import { type ModelMethods, modelHandlers } from './models.ts'
import { type NotebookMethods, notebookHandlers } from './notebook.ts'
import { type OverviewMethods, overviewHandlers } from './overviews.ts'
import { type PersonaMethods, personaHandlers } from './personas.ts'
import { projectHandlers } from './projects.ts'
import { type SettingMethods, settingHandlers } from './settings.ts'
import { type StorageMethods, storageHandlers } from './storage.ts'
import { type TableMethods, tableHandlers } from './tables.ts'
import { type TuningMethods, tuningHandlers } from './tuning.ts'

/** Everything that the page can ask of the assistant worker. */
export interface AssistantMethods
  extends AgendaMethods,
    ChatMethods,
    DocumentMethods,
    DraftMethods,
    FilingMethods,
    FolderMethods,
    MemoryMethods,
    ModelMethods,
    NotebookMethods,
    OverviewMethods,
    PersonaMethods,
    ProjectMethods,
    SettingMethods,
    StorageMethods,
    TableMethods,
    TuningMethods {}

export function assistantHandlers(host: Host): Handlers<AssistantMethods> {
  return {
    ...agendaHandlers(host),
    ...chatHandlers(host),
    ...documentHandlers(host),
    ...draftHandlers(host),
    ...filingHandlers(host),
    ...folderHandlers(host),
    ...memoryHandlers(host),
    ...modelHandlers(host),
    ...notebookHandlers(host),
    ...overviewHandlers(host),
    ...personaHandlers(host),
    ...projectHandlers(host),
    ...settingHandlers(host),
    ...storageHandlers(host),
    ...tableHandlers(host),
    ...tuningHandlers(host),
  }
}
