import { Upload } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../design/button.tsx'
import { pickFiles } from '../design/files.ts'
import { formatCount } from '../design/format.ts'
import { Section } from '../design/layout.tsx'
import { ErrorNote, Notice } from '../design/notes.tsx'
import { Progress } from '../design/progress.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import { useQuery } from '../state/use-query.ts'

export function ChatImport(): ReactNode {
  const progress = useQuery('chats.importProgress', undefined, ['indexing']).data
  const [reports, setReports] = useState<string[]>([])
  const importing = useAction(async (signal) => {
    setReports([])
    for (const file of await pickFiles({ accept: '.zip,.json', multiple: true })) {
      const { chats, messages, skipped } = await client.call('chats.import', { file }, { signal })
      const unread =
        skipped.length > 0
          ? ` ${formatCount(skipped.length, 'conversation')} could not be read: ${skipped.slice(0, 10).join(', ')}.`
          : ''
      setReports((old) => [
        ...old,
        `“${file.name}” added ${formatCount(chats, 'chat')} and ${formatCount(messages, 'message')}.${unread}`,
      ])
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
      {reports.map((report) => (
        <Notice key={report} tone="accent">
          {report}
        </Notice>
      ))}
      <ErrorNote error={importing.error} />
    </Section>
  )
}
