import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, IconButton } from '../design/button.tsx'
import { TextArea } from '../design/fields.tsx'
import { Row } from '../design/layout.tsx'
import styles from './personas.module.css'

export function TextList({
  noun,
  blank = '',
  texts,
  onChange,
}: {
  noun: string
  blank?: string
  texts: string[]
  onChange: (texts: string[]) => void
}): ReactNode {
  return (
    <>
      {[...texts.entries()].map(([place, text]) => (
        <Row key={place}>
          <TextArea
            className={styles.grow}
            label={`${noun} ${place + 1}`}
            hideLabel
            rows={3}
            value={text}
            onChange={(next) => onChange(texts.with(place, next))}
          />
          <IconButton
            icon={Trash2}
            label={`Delete ${noun} ${place + 1}`}
            onClick={() => onChange(texts.toSpliced(place, 1))}
          />
        </Row>
      ))}
      <Row>
        <Button size="small" icon={Plus} onClick={() => onChange([...texts, blank])}>
          Add {noun}
        </Button>
      </Row>
    </>
  )
}
