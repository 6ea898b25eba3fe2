import type { ModelListing } from '#models/manager-types.ts'
import type { AdapterRow } from '#storage/tables/adapters.ts'
import type { PersonaRow } from '#storage/tables/personas.ts'

export interface TuningProps {
  persona: PersonaRow
  adapters: AdapterRow[]
  /** Those that can be tuned, largest first. */
  models: ModelListing[]
}
