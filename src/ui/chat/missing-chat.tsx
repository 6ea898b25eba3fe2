import { MessageCircleOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../design/button.tsx'
import { EmptyState } from '../design/notes.tsx'
import { navigate } from '../state/navigation.ts'

export function MissingChat({ cause = 'It was deleted, or it was private.' }: { cause?: string }): ReactNode {
  const start = <Button onClick={() => navigate({ screen: 'chat' })}>Start a new chat</Button>
  return (
    <EmptyState icon={MessageCircleOff} level="h1" title="This chat cannot be opened" actions={start}>
      {cause}
    </EmptyState>
  )
}
