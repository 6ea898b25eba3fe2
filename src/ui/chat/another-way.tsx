import { CircleHelp, FileText, Mail, NotebookPen, Shuffle, Sparkles } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Answer } from '#shared/answer.ts'
import type { MessageRow } from '#storage/tables/chats.ts'
import { Button, IconButton } from '../design/button.tsx'
import { Row } from '../design/layout.tsx'
import { Menu, MenuItem, MenuSeparator } from '../design/menu.tsx'
import { useQuery } from '../state/use-query.ts'
import { askAgain } from './ask-again.ts'

interface Props {
  question: MessageRow
  answer: Omit<Answer, 'text'>
}

const MOST_FILES = 30

/** The readings that came close, and the model when the documents gave little. */
export function CloseSeconds({ question, answer: { alternatives = [], basis, sure, draft } }: Props): ReactNode {
  const isWeak = !draft && alternatives.length === 0 && (basis === 'none' || (basis === 'documents' && !sure))
  if (alternatives.length === 0 && !isWeak) return null
  return (
    <Row>
      {alternatives.map(({ label, way }) => (
        <Button key={label} size="small" onClick={() => askAgain(question, way)}>
          {label}
        </Button>
      ))}
      {isWeak && (
        <Button size="small" onClick={() => askAgain(question, { modelOnly: true })}>
          Ask the model anyway
        </Button>
      )}
    </Row>
  )
}

export function AnotherWayMenu({ question, answer }: Props): ReactNode {
  return (
    <Menu align="start" trigger={<IconButton icon={Shuffle} size="small" label="Ask another way" />}>
      <MenuItem icon={CircleHelp} onClick={() => askAgain(question, { readAs: 'question' })}>
        As a question
      </MenuItem>
      <MenuItem icon={NotebookPen} onClick={() => askAgain(question, { readAs: 'note' })}>
        As a note to keep
      </MenuItem>
      <MenuItem icon={Mail} onClick={() => askAgain(question, { readAs: 'draft' })}>
        As a request for a draft
      </MenuItem>
      <MenuItem icon={Sparkles} onClick={() => askAgain(question, { modelOnly: true })}>
        From the model’s own knowledge
      </MenuItem>
      <OtherFiles question={question} answer={answer} />
    </Menu>
  )
}

/** The files with the nearest passages come first, and then the newest. */
function OtherFiles({ question, answer: { citations, nearest = [] } }: Props): ReactNode {
  const { data = [] } = useQuery('chats.documents', { chatId: question.chatId }, ['documents'])
  const near = [...citations, ...nearest].flatMap(({ documentId }) => data.filter(({ id }) => id === documentId))
  const files = [...new Set([...near, ...data.toReversed()])].filter(({ id }) => id !== citations[0]?.documentId)
  return (
    <>
      {files.length > 0 && <MenuSeparator />}
      {files.slice(0, MOST_FILES).map(({ id, name }) => (
        <MenuItem key={id} icon={FileText} onClick={() => askAgain(question, { documentId: id })}>
          <span className="truncate">
            From <bdi>{name}</bdi>
          </span>
        </MenuItem>
      ))}
    </>
  )
}
