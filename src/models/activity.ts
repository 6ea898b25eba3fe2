import type { ModelListing } from './manager-types.ts'

export type Doing = Pick<ModelListing, 'state' | 'progress' | 'waiting' | 'error'>

/** What each model is doing in this tab, beyond what the disk shows. */
export interface Activity {
  get(id: string): Doing | undefined
  set(id: string, doing: Doing | undefined): void
}

export function createActivity(onChange: () => void): Activity {
  const all = new Map<string, Doing | undefined>()
  const shown = (doing?: Doing): string =>
    `${doing?.state} ${doing?.waiting} ${Math.floor((doing?.progress ?? 0) * 200)}`
  return {
    get: (id) => all.get(id),
    set(id, doing): void {
      const changed = shown(all.get(id)) !== shown(doing)
      all.set(id, doing)
      if (changed) onChange()
    },
  }
}
