import { Gauge } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Speed } from '#models/speed.ts'
import { Button } from '../design/button.tsx'
import { Section } from '../design/layout.tsx'
import { ErrorNote, Notice } from '../design/notes.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'

/** `engine` names what is loaded, which the test itself brings about. */
export function DeviceTest({ engine }: { engine?: string }): ReactNode {
  const [result, setResult] = useState<Speed>()
  const test = useAction(async (signal) => {
    setResult(undefined)
    setResult(await client.call('models.measure', undefined, { signal }))
  })
  const actions = (
    <>
      {test.pending && (
        <Button variant="ghost" onClick={test.cancel}>
          Cancel
        </Button>
      )}
      <Button icon={Gauge} pending={test.pending} onClick={() => test.run()}>
        Test this device
      </Button>
    </>
  )
  return (
    <Section title="Speed" description="The chat model reads a paragraph and writes a few lines." actions={actions}>
      <ErrorNote error={test.error} />
      <div role="status">
        {result && (
          <Notice icon={Gauge}>
            {engine} reads {Math.round(result.readsPerSecond)} tokens a second and writes{' '}
            {result.writesPerSecond.toFixed(1)}. A token is about three quarters of a word.
          </Notice>
        )}
      </div>
    </Section>
  )
}
