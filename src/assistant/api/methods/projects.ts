import { z } from 'zod'
import { AlcoveError } from '#shared/errors.ts'
import { checkNameIsFree } from '#shared/unique-name.ts'
import { validate } from '#shared/validate.ts'
import type { Handlers } from '#shared/workers/protocol.ts'
import type { Database } from '#storage/database.ts'
import type { ProjectRow } from '#storage/tables/chats.ts'
import type { Host } from '../host.ts'
import type { ProjectMethods } from './chat-types.ts'

const nameSchema = z
  .string()
  .trim()
  .min(1, 'A project needs a name.')
  .max(200, 'A project’s name can have at most 200 characters.')

function save(db: Database, project: ProjectRow): Promise<void> {
  return db.transaction('rw', db.projects, async () => {
    checkNameIsFree('project', project, await db.projects.toArray())
    await db.projects.put(project)
  })
}

export function projectHandlers(host: Host): Handlers<ProjectMethods> {
  return {
    'projects.list': async () => (await host.workspace()).db.projects.toCollection().sortBy('name'),
    'projects.create': async ({ name }) => {
      const project = { id: crypto.randomUUID(), name: validate(nameSchema, name), createdAt: host.now() }
      await save((await host.workspace()).db, project)
      return project
    },
    'projects.rename': async ({ id, name }) => {
      const { db } = await host.workspace()
      const project = await db.projects.get(id)
      if (!project) throw new AlcoveError('not-found', 'That project no longer exists.')
      await save(db, { ...project, name: validate(nameSchema, name) })
    },
    'projects.remove': async ({ id }) => {
      const { db } = await host.workspace()
      const inProject = (row: { projectId?: string }): boolean => row.projectId === id
      await db.transaction('rw', [db.projects, db.chats, db.documents, db.folders, db.memories], async () => {
        await db.chats.filter(inProject).modify({ projectId: undefined })
        await db.documents.filter(inProject).modify({ projectId: undefined })
        await db.folders.filter(inProject).modify({ projectId: undefined })
        await db.memories.filter(inProject).modify({ projectId: undefined })
        await db.projects.delete(id)
      })
    },
  }
}
