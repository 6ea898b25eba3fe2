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
  if (basis === 'documents') return <FromDocuments sure={sure} citations={citations} />
  if (basis === 'memory') return <Badge icon={Brain}>From memory</Badge>
  if (basis === 'none' || needsModel || inCharacter) return null
  return (
    <Badge icon={Sparkles}>
      {citations.length > 0 ? 'Written from the source, unchecked' : 'The model’s own knowledge, not your documents'}
    </Badge>
  )
}

function FromDocuments({ sure, citations }: Pick<Answer, 'sure' | 'citations'>): ReactNode {
  const from = citations.length > 0 && citations.every(({ notebook }) => notebook) ? 'notebook' : 'documents'
  return (
    <Badge tone={sure ? 'accent' : 'warning'} icon={sure ? FileCheck : FileQuestion}>
      {`From your ${from}${sure ? '' : ', but not sure'}`}
    </Badge>
  )
}
