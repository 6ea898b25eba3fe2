/** Where a document, a chat or a memory belongs. With neither, it is shared by the whole profile. */
export interface Owned {
  projectId?: string
  personaId?: string
}

/** Where a read or a write is made from. What is added from a scope goes into its project. */
export interface Scope extends Owned {
  /** What it sees besides its own: nothing, what is shared, every project too, or even what personas were told. */
  alsoSees: 'nothing' | 'shared' | 'projects' | 'everything'
  chatId?: string
}

/** For the screens and scripts with which the user looks after their data. Never for an answer. */
export const WHOLE_PROFILE: Scope = { alsoSees: 'everything' }
export const EVERY_PROJECT: Scope = { alsoSees: 'projects' }

/** As a chat in that project, or in none, sees things. */
export function inProject(projectId: string | undefined): Scope {
  return { projectId, alsoSees: 'shared' }
}

/** As a list that is filtered by project shows them. With none, it is not filtered. */
export function filteredBy(projectId: string | undefined): Scope {
  return projectId ? { projectId, alsoSees: 'nothing' } : WHOLE_PROFILE
}

export function reaches(scope: Scope, { projectId, personaId }: Owned): boolean {
  if (scope.alsoSees === 'everything') return true
  if (personaId !== undefined) return personaId === scope.personaId
  if (scope.alsoSees === 'nothing') return scope.personaId === undefined && projectId === scope.projectId
  return projectId === undefined || projectId === scope.projectId || scope.alsoSees === 'projects'
}
