import { type ReactNode, useEffect, useState } from 'react'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { Button } from '../design/button.tsx'
import { Dialog } from '../design/dialog.tsx'
import { Select } from '../design/fields.tsx'
import { ErrorNote } from '../design/notes.tsx'
import { toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { useAction } from '../state/use-action.ts'
import styles from './encoding-dialog.module.css'
import { ENCODINGS } from './encodings.ts'

const SAMPLE = { bytes: 1_000_000, lines: 5 }
/** A letter that encodings differ on, with what stands round it. */
const TELLING = /.{0,40}\P{ASCII}.{0,40}/gu

/** Shows a text file in the encoding of the user's choice, and reads it again in that. */
export function EncodingDialog({ document, onClose }: { document: DocumentRow; onClose: () => void }): ReactNode {
  const { id, name, encoding: current = 'utf-8' } = document
  const [encoding, setEncoding] = useState(current)
  const [bytes, setBytes] = useState<ArrayBuffer>()
  const reread = useAction((signal) => client.call('documents.reread', { id, encoding }, { signal }).then(onClose))
  useEffect(() => {
    client
      .call('documents.original', { id })
      .then((blob) => blob.slice(0, SAMPLE.bytes).arrayBuffer())
      .then(setBytes, toastError)
  }, [id])
  const isListed = ENCODINGS.some(({ value }) => value === current)
  const footer = (
    <>
      <Button onClick={onClose}>Close</Button>
      <Button variant="primary" type="submit" pending={reread.pending} disabled={encoding === current}>
        Read again
      </Button>
    </>
  )
  return (
    <Dialog
      title={`Mend the letters of “${name}”`}
      description="A text file does not say how its letters are stored, so Alcove guesses. Choose what makes these lines look right."
      footer={footer}
      onClose={onClose}
      onSubmit={reread.run}
    >
      <Select
        label="Encoding"
        value={encoding}
        options={isListed ? ENCODINGS : [{ value: current, label: current }, ...ENCODINGS]}
        onChange={setEncoding}
      />
      <output className={styles.sample} dir="auto" aria-label="Sample">
        {bytes && sampleOf(new TextDecoder(encoding).decode(bytes, { stream: true }))}
      </output>
      <ErrorNote error={reread.error} />
    </Dialog>
  )
}

function sampleOf(text: string): string {
  const from = Math.max(0, text.search(/\P{ASCII}/u) - 40)
  const near = text.slice(from, from + 20_000)
  return (near.match(TELLING) ?? near.match(/.{1,80}/g) ?? []).slice(0, SAMPLE.lines).join('\n')
}
