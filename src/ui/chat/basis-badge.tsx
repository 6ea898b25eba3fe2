import { Brain, Calculator, FileCheck, FileQuestion, Pencil, Sparkles, Table2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Answer } from '#shared/answer.ts'
import { Badge } from '../design/notes.tsx'

/** Says what an answer rests on. */
export function BasisBadge({ answer, inCharacter }: { answer: Omit<Answer, 'text'>; inCharacter: boolean }): ReactNode {
  const { basis, sure, citations, stopped, needsModel } = answer
  if (stopped) return <Badge>Stopped</Badge>
  if (answer.draft) return <Badge icon={Pencil}>A draft: read it before you use it</Badge>
  if (answer.calculated) return <Badge icon={Calculator}>Calculated</Badge>
  if (answer.computed)
    return (
      <Badge tone={sure ? 'accent' : 'warning'} icon={Table2}>
        {sure ? 'From your table' : 'Check how it was read'}
      </Badge>
    )
  if (basis === 'documents')
    return sure ? (
      <Badge tone="accent" icon={FileCheck}>
        From your documents
      </Badge>
    ) : (
      <Badge tone="warning" icon={FileQuestion}>
        From your documents, but not sure
      </Badge>
    )
  if (basis === 'memory') return <Badge icon={Brain}>From memory</Badge>
  if (basis === 'none' || needsModel || inCharacter) return null
  return (
    <Badge icon={Sparkles}>
      {citations.length > 0 ? 'Written from the source, unchecked' : 'The model’s own knowledge, not your documents'}
    </Badge>
  )
}
