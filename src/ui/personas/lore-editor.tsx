import { Plus, Upload } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { blankLoreEntry, type LoreBook, type LoreEntry, loreTitle, splitKeys } from '#shared/character.ts'
import { Button } from '../design/button.tsx'
import { TextArea, TextField } from '../design/fields.tsx'
import { Card, Row, Section, Stack } from '../design/layout.tsx'
import { Checkbox } from '../design/toggles.tsx'
import styles from './personas.module.css'

export function LoreEditor({
  book,
  onChange,
  onImport,
}: {
  book: LoreBook
  onChange: (book: LoreBook) => void
  onImport: () => void
}): ReactNode {
  const setEntries = (entries: LoreEntry[]): void => onChange({ ...book, entries })
  const actions = (
    <>
      <Button size="small" icon={Upload} onClick={onImport}>
        Import world info
      </Button>
      <Button
        size="small"
        icon={Plus}
        onClick={() => setEntries([...book.entries, blankLoreEntry(crypto.randomUUID())])}
      >
        Add entry
      </Button>
    </>
  )
  return (
    <Section
      title="Lore"
      description="An entry is sent when a message has one of its keys, or comes near it in meaning."
      actions={actions}
    >
      {book.entries.length > 0 && (
        <Card>
          {book.entries.map((entry, place) => (
            <EntryEditor
              key={entry.id}
              entry={entry}
              onChange={(change) => setEntries(book.entries.with(place, { ...entry, ...change }))}
              onDelete={() => setEntries(book.entries.toSpliced(place, 1))}
            />
          ))}
        </Card>
      )}
    </Section>
  )
}

function EntryEditor({
  entry,
  onChange,
  onDelete,
}: {
  entry: LoreEntry
  onChange: (change: Partial<LoreEntry>) => void
  onDelete: () => void
}): ReactNode {
  return (
    <details className={styles.entry}>
      <summary>{loreTitle(entry)}</summary>
      <Stack>
        <TextField label="Title" value={entry.title} onChange={(title) => onChange({ title })} />
        <TextArea label="Text" value={entry.text} onChange={(text) => onChange({ text })} />
        <Keys label="Keys" keys={entry.keys} onChange={(keys) => onChange({ keys })} />
        <Keys
          label="Secondary keys"
          keys={entry.secondaryKeys}
          onChange={(secondaryKeys) => onChange({ secondaryKeys })}
        />
        <Checkbox label="In use" checked={entry.enabled} onChange={(enabled) => onChange({ enabled })} />
        <Checkbox
          label="Send it on every turn"
          checked={entry.constant}
          onChange={(constant) => onChange({ constant })}
        />
        <Row>
          <Button size="small" variant="danger" onClick={onDelete}>
            Delete entry
          </Button>
        </Row>
      </Stack>
    </details>
  )
}

/** Keeps the text as it is typed, which may end in a comma. */
function Keys({
  label,
  keys,
  onChange,
}: {
  label: string
  keys: string[]
  onChange: (keys: string[]) => void
}): ReactNode {
  const [text, setText] = useState(keys.join(', '))
  function write(next: string): void {
    setText(next)
    onChange(splitKeys(next))
  }
  return <TextField label={`${label}, with commas between`} value={text} onChange={write} />
}
