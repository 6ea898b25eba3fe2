import { LifeBuoy } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { toAlcoveError } from '#shared/errors.ts'
import { Button } from '../design/button.tsx'
import { EmptyState, ErrorNote } from '../design/notes.tsx'
import { useAction } from '../state/use-action.ts'
import { saveBackup } from '../storage/save-backup.ts'

/** A class, because React catches a failed render in no other way. */
export class CrashBoundary extends Component<{ children: ReactNode }, { cause?: string }> {
  override state: { cause?: string } = {}

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: toAlcoveError(error).message }
  }

  override render(): ReactNode {
    return this.state.cause === undefined ? this.props.children : <Crashed cause={this.state.cause} />
  }
}

function Crashed({ cause }: { cause: string }): ReactNode {
  const backup = useAction((signal) => saveBackup(undefined, signal))
  const actions = (
    <>
      <Button variant="primary" onClick={() => location.assign(location.pathname)}>
        Reload
      </Button>
      <Button pending={backup.pending} onClick={() => backup.run()}>
        Export a backup
      </Button>
      <ErrorNote error={backup.error} />
    </>
  )
  return (
    <main>
      <EmptyState icon={LifeBuoy} level="h1" title="This screen could not be shown" actions={actions}>
        Your data is still stored. The cause: {cause}
      </EmptyState>
    </main>
  )
}
