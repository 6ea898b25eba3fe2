import { FolderOpen } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ModelListing } from '#models/manager-types.ts'
import { Button } from '../design/button.tsx'
import { pickFiles } from '../design/files.ts'
import { Card, CardList, Section } from '../design/layout.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { toast, toastError } from '../design/toast.tsx'
import { Switch } from '../design/toggles.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { useQuery } from '../state/use-query.ts'
import { DeviceTest } from './device-test.tsx'
import { install } from './install.tsx'
import { ModelRow } from './model-row.tsx'

const BACKENDS = {
  webllm: 'WebLLM on the graphics processor',
  webgpu: 'the graphics processor',
  simd: 'the processor',
  wasm: 'the processor, with the slower engine',
}

export function ModelsScreen(): ReactNode {
  const { data: status, error } = useQuery('models.status', undefined, ['models'])
  const fromFolder = useAction(async (signal) => {
    const files = await pickFiles({ folder: true })
    if (files.length === 0) return
    const { names } = await client.call('models.importFolder', { files }, { signal })
    toast(`Installed ${new Intl.ListFormat('en').format(names)}.`)
  })
  if (!status) return <ErrorNote error={error} />
  const rows = (wanted: (model: ModelListing) => boolean): ReactNode => (
    <CardList>
      {status.models
        .filter(wanted)
        .sort((a, b) => Number(b.runnable) - Number(a.runnable))
        .map((model) => (
          <ModelRow key={model.id} model={model} status={status} />
        ))}
    </CardList>
  )
  const hasChat = status.models.some(({ role, chosen }) => role === 'chat' && chosen)
  return (
    <>
      <Section
        title="Chat model"
        description={
          status.chat
            ? `${status.chat.model.name} is running on ${BACKENDS[status.chat.backend]}.`
            : status.recommended.reason
        }
        actions={
          hasChat && (
            <Button size="small" onClick={() => install({ chat: null })}>
              Use quotes only
            </Button>
          )
        }
      >
        {rows(({ role }) => role === 'chat')}
      </Section>
      {hasChat && (
        <DeviceTest engine={status.chat && `${status.chat.model.name} on ${BACKENDS[status.chat.backend]}`} />
      )}
      <Section
        title="Search models"
        description="Choose the multilingual one for documents that are not in English. Your library is indexed again in the background."
      >
        {rows(({ role }) => role !== 'chat')}
      </Section>
      <Section
        title="Without a network"
        description="Install models from a folder that holds their files."
        actions={
          <Button icon={FolderOpen} pending={fromFolder.pending} onClick={() => fromFolder.run()}>
            Choose a folder
          </Button>
        }
      >
        <ErrorNote error={fromFolder.error} />
      </Section>
      {status.softwareGpu && (
        <Card>
          <Switch
            label="Use the software GPU"
            hint="For testing. It is far slower than the processor."
            checked={status.softwareGpu.used}
            onChange={(used) => client.call('models.useSoftwareGpu', { used }).catch(toastError)}
          />
        </Card>
      )}
    </>
  )
}
