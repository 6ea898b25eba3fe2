import { Upload } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ImportReport } from '#memory/import/import-chats.ts'
import { toAlcoveError } from '#shared/errors.ts'
import { Button } from '../design/button.tsx'
import { pickFiles } from '../design/files.ts'
import { formatCount } from '../design/format.ts'
import { Section } from '../design/layout.tsx'
import { ErrorNote, Notice } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { useQuery } from '../state/use-query.ts'

interface Report {
  tone: 'accent' | 'danger'
  text: string
}

function describe({ chats, messages, skipped, skippedMessages = 0 }: ImportReport): string {
  return [
    `added ${formatCount(chats, 'chat')} and ${formatCount(messages, 'message')}.`,
    skipped.length > 0 &&
      `${formatCount(skipped.length, 'conversation')} could not be read: ${skipped.slice(0, 10).join(', ')}.`,
    skippedMessages > 0 && `${formatCount(skippedMessages, 'message')} could not be read.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function ChatImport(): ReactNode {
  const progress = useQuery('chats.importProgress', undefined, ['indexing']).data
  const [reports, setReports] = useState<Report[]>([])
  const importing = useAction(async (signal) => {
    setReports([])
    for (const file of await pickFiles({ accept: '.zip,.json,.jsonl', multiple: true })) {
      // An export may come as several files, of which only some hold chats.
      const report = await client.call('chats.import', { file }, { signal }).then(
        (added): Report => ({ tone: 'accent', text: `“${file.name}” ${describe(added)}` }),
        (error: unknown): Report => ({ tone: 'danger', text: toAlcoveError(error).message }),
      )
      signal.throwIfAborted()
      setReports((old) => [...old, report])
    }
  })
  const action =
    importing.pending && progress ? (
      <Button onClick={importing.cancel}>Cancel</Button>
    ) : (
      <Button icon={Upload} onClick={() => importing.run()}>
        Choose an export
      </Button>
    )
  return (
    <Section
      title="Import chats"
      description="From a ChatGPT or Claude export: the zip, or its JSON files."
      actions={action}
    >
      {progress && (
        <Progress
          label={`${progress.stage === 'reading' ? 'Reading' : 'Indexing'} ${progress.name}`}
          value={progress.fraction}
        />
      )}
      {reports.map(({ tone, text }) => (
        <Notice key={text} tone={tone}>
          {text}
        </Notice>
      ))}
      <ErrorNote error={importing.error} />
    </Section>
  )
}
