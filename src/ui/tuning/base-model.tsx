import { type ReactNode, useState } from 'react'
import type { ModelListing } from '#models/manager-types.ts'
import { Button } from '../design/button.tsx'
import { Select } from '../design/fields.tsx'
import { formatBytes } from '../design/format.ts'
import { ErrorNote, Notice } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import type { TuningProps } from './types.ts'

/** The model to tune, and the field that chooses it. At first it is the persona's own, or the smallest at hand. */
export function useBaseModel({ adapters, models }: TuningProps): { model?: ModelListing; field: ReactNode } {
  const [id, setId] = useState(
    adapters[0]?.modelId ?? (models.findLast(({ installed }) => installed) ?? models.at(-1))?.id ?? '',
  )
  const model = models.find((listed) => listed.id === id)
  const field = (
    <>
      <Select
        label="Base model"
        hint="Only these can be tuned. The persona then runs on this one, whichever chat model you use otherwise."
        value={id}
        options={models.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setId}
      />
      {model && <MissingModel model={model} />}
    </>
  )
  return { model, field }
}

export function MissingModel({ model }: { model: ModelListing }): ReactNode {
  const download = useAction((signal) => client.call('models.download', { id: model.id }, { signal }))
  if (model.installed) return null
  const action = (
    <Button size="small" onClick={() => (download.pending ? download.cancel() : download.run())}>
      {download.pending ? 'Cancel' : `Download ${formatBytes(model.downloadBytes)}`}
    </Button>
  )
  return (
    <>
      <Notice tone="warning" actions={action}>
        {download.pending ? (
          <Progress label={`Downloading ${model.name}`} value={model.progress} />
        ) : (
          `This needs ${model.name}, which is not on this device.`
        )}
      </Notice>
      <ErrorNote error={download.error} />
    </>
  )
}
