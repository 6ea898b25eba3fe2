import type { Probe, ProbeRequest } from '#models/types.ts'
import { withChatModel } from '#models/with-chat-model.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import type { AdapterRow, Fact } from '#storage/tables/adapters.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import type { TrainingStatus } from '#tuning/lora/status.ts'
import type { CausalTrace } from '#tuning/rome/causal-trace.ts'
import type { Tuning } from '#tuning/tuning.ts'
import { adapted } from '../../writing/persona-engine.ts'
import type { Host } from '../host.ts'
import { compareEdit, type EditComparison } from '../tuning/compare-edit.ts'
import { compareVoice, type VoiceComparison } from '../tuning/compare-voice.ts'
import { pickableReplies, samplesFrom, type TrainingSources } from '../tuning/training-data.ts'

type OfPersona = { personaId: string }
type OnModel = OfPersona & { modelId: string }

export interface TuningMethods {
  'adapters.list': Method<OfPersona, AdapterRow[]>
  'adapters.remove': Method<{ id: string }>
  'adapters.export': Method<{ id: string }, File>
  /** PEFT's two files, or a zip of them, as the persona's voice. */
  'adapters.import': Method<OfPersona & { files: File[] }>
  /** Scores plain text on the engine that chats, with all of the persona's adapters. */
  'adapters.probe': Method<OnModel & Omit<ProbeRequest, 'adapter'>, Probe>
  'training.replies': Method<undefined, MessageRow[]>
  'training.plan': Method<OnModel & TrainingSources>
  'training.status': Method<OfPersona, TrainingStatus | undefined>
  /** Resolves when the run is finished, paused or failed. Its status says which. */
  'training.run': Method<OfPersona>
  'training.pause': Method<OfPersona>
  'training.compare': Method<OfPersona & { prompts: string[] }, VoiceComparison, VoiceComparison>
  'training.keep': Method<OfPersona>
  'training.discard': Method<OfPersona>
  'edits.trace': Method<{ modelId: string; fact: Omit<Fact, 'ending'> }, CausalTrace, number>
  'edits.add': Method<OnModel & { fact: Fact }, { id: string }, number>
  'edits.compare': Method<{ id: string; starts: string[] }, EditComparison[]>
}

export function tuningHandlers(host: Host): Handlers<TuningMethods> {
  const { workspace, models } = host
  const tuning = async (): Promise<Tuning> => (await workspace()).tuning
  return {
    'adapters.list': async ({ personaId }) => (await tuning()).adapters.list(personaId),
    'adapters.remove': async ({ id }) => (await workspace()).db.adapters.delete(id),
    'adapters.export': async ({ id }) => {
      const row = await (await tuning()).adapters.get(id)
      const { name } = await (await workspace()).personas.get(row.personaId)
      return (await import('#tuning/peft/export.ts')).exportAdapter(row, `${name} ${row.fact ? 'edit' : 'voice'}`)
    },
    'adapters.import': async ({ personaId, files }) => {
      const { importAdapter } = await import('#tuning/peft/import.ts')
      const { modelId, updates } = await importAdapter(files, models.architecture)
      await (await tuning()).adapters.add({ personaId, modelId }, updates)
    },
    'adapters.probe': async ({ personaId, modelId, ...request }, { signal }) => {
      const { adapters } = await tuning()
      await adapters.checkFits({ personaId, modelId })
      const adapter = await adapters.combine(await adapters.list(personaId))
      return withChatModel(host, signal, async ({ namedChat }) =>
        adapted(await namedChat(modelId), adapter).probe(request, { signal }),
      )
    },
    'training.replies': async () => pickableReplies((await workspace()).db),
    'training.plan': async ({ personaId, modelId, ...sources }, { signal }) => {
      const { db, personas, tuning } = await workspace()
      const persona = await personas.get(personaId)
      const samples = await samplesFrom(db, persona, sources)
      await tuning.trainer.plan({ personaId, modelId, name: persona.name, samples }, signal)
    },
    'training.status': async ({ personaId }) => (await tuning()).trainer.status(personaId),
    'training.run': async ({ personaId }) => (await tuning()).trainer.run(personaId),
    'training.pause': async ({ personaId }) => (await tuning()).trainer.pause(personaId),
    'training.compare': (input, context) =>
      withChatModel(host, context.signal, async (held) => compareVoice(await workspace(), held, input, context)),
    'training.keep': async ({ personaId }) => (await tuning()).trainer.keep(personaId),
    'training.discard': async ({ personaId }) => (await tuning()).trainer.discard(personaId),
    'edits.trace': async ({ modelId, fact }, context) => (await tuning()).edits.trace(modelId, fact, context),
    'edits.add': async (edit, context) => ({ id: (await (await tuning()).edits.add(edit, context)).id }),
    'edits.compare': (input, { signal }) =>
      withChatModel(host, signal, async (held) => compareEdit(await workspace(), held, input, signal)),
  }
}
