import { useRef, useState } from 'react'
import type { PersonaChange } from '#personas/personas.ts'
import { type AlcoveError, toAlcoveError } from '#shared/errors.ts'
import { createQueue } from '#shared/queue.ts'
import type { PersonaRow } from '#storage/tables/personas.ts'
import { client } from '../state/client.ts'
import { createStore, useStore } from '../state/store.ts'

/** A field that the user has changed here. */
interface Edit {
  change: PersonaChange
  /** The persona's `updatedAt` once the change is stored. */
  savedAt?: number
  error?: AlcoveError
}

export interface PersonaDraft {
  draft: PersonaRow
  change(next: PersonaChange): void
  error?: AlcoveError
  /** Settles the changes that clash with another tab's. */
  settle(keep: 'mine' | 'theirs'): void
}

/** The stored persona, whichever tab changes it, under the user's changes until it holds them. Each is saved as it is made. */
export function usePersonaDraft(persona: PersonaRow): PersonaDraft {
  const [{ store, inTurn }] = useState(() => ({ store: createStore<Record<string, Edit>>({}), inTurn: createQueue() }))
  /** By field: the stored value that the user's change was made to. */
  const bases = useRef<Record<string, unknown>>({})
  const open = Object.entries(useStore(store)).filter(
    ([, { savedAt = Number.POSITIVE_INFINITY }]) => savedAt > persona.updatedAt,
  )
  const put = (field: string, edit: Edit): void => store.set({ ...store.get(), [field]: edit })

  function save(field: string, change: PersonaChange): void {
    const edit = { change }
    put(field, edit)
    void inTurn(async () => {
      const from = { [field]: bases.current[field] }
      const outcome = await client.call('personas.update', { id: persona.id, change, from }).then(
        (savedAt) => {
          Object.assign(bases.current, change)
          return { savedAt }
        },
        (error: unknown) => ({ error: toAlcoveError(error) }),
      )
      if (store.get()[field] === edit) put(field, { change, ...outcome })
    })
  }

  function startFromStored(field: string): void {
    bases.current[field] = Reflect.get(persona, field)
  }

  return {
    draft: Object.assign({ ...persona }, ...open.map(([, { change }]) => change)),
    error: open.find(([, { error }]) => error)?.[1].error,
    change(next): void {
      for (const [field, value] of Object.entries(next)) {
        if (!open.some(([edited]) => edited === field)) startFromStored(field)
        save(field, { [field]: value })
      }
    },
    settle(keep): void {
      for (const [field, { change }] of open.filter(([, { error }]) => error?.code === 'busy')) {
        startFromStored(field)
        if (keep === 'mine') save(field, change)
        else put(field, { change, savedAt: 0 })
      }
    },
  }
}
