import { Brain, Copy, FilePlus, Info, MessageSquareQuote, RefreshCw, ThumbsDown } from 'lucide-react'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import type { Undoable } from '#memory/forgetting/forgetting.ts'
import { FORGOTTEN } from '#shared/answer.ts'
import type { ChatRow, MessageRow } from '#storage/tables/chats.ts'
import { IconButton } from '../design/button.tsx'
import { Menu, MenuItem } from '../design/menu.tsx'
import { TextDialog } from '../design/text-dialog.tsx'
import { toast, toastError } from '../design/toast.tsx'
import { answerAsMarkdown } from '../history/chat-markdown.ts'
import { ConfirmForgetting, UndoForgetting } from '../memory/forgetting.tsx'
import { SaveAnswer } from '../notebook/save-to-notebook.tsx'
import { navigate } from '../state/navigation.ts'
import { AnotherWayMenu, CloseSeconds } from './another-way.tsx'
import { AnswerView } from './answer-view.tsx'
import { askAgain } from './ask-again.ts'
import { ask } from './asking.ts'
import { BasisBadge } from './basis-badge.tsx'
import styles from './chat.module.css'
import { DraftTools } from './draft-tools.tsx'
import { ModelOffer } from './model-offer.tsx'
import { ReplyVersions } from './reply-versions.tsx'

const Working = lazy(async () => ({ default: (await import('../tables/working.tsx')).Working }))
const WhyDialog = lazy(async () => ({ default: (await import('./why-dialog.tsx')).WhyDialog }))

interface ReplyProps {
  message: MessageRow
  question?: MessageRow
  chat: ChatRow
  isLast: boolean
  /** What it forgot, while that can be undone. */
  undoable?: Undoable
}

export function Reply({ message, question, chat, isLast, undoable }: ReplyProps): ReactNode {
  const [dialog, setDialog] = useState<'why' | 'manner'>()
  const { text, answer } = message
  const again = isLast && question?.role === 'user' && question.text !== FORGOTTEN ? question : undefined
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(answerAsMarkdown(message)).then(() => toast('Copied'), toastError)
  const asDraft = (shown: ReactNode): ReactNode => (
    <DraftTools message={message} mayChange={isLast}>
      {shown}
    </DraftTools>
  )
  return (
    <article className={styles.reply} aria-label="Answer">
      {answer?.asksToForget ? (
        <ConfirmForgetting reply={message} found={answer.memories} />
      ) : (
        <AnswerView answer={{ citations: [], memories: [], ...answer, text }} frame={asDraft} />
      )}
      <Suspense>
        {answer?.computed && (
          <Working chatId={chat.id} messageId={message.id} answer={answer} computed={answer.computed} />
        )}
      </Suspense>
      {undoable && <UndoForgetting {...undoable} />}
      {again && <ModelOffer question={again} answer={answer} />}
      {again && answer && <CloseSeconds question={again} answer={answer} />}
      <div className={styles.actions}>
        {answer && <BasisBadge answer={answer} inCharacter={chat.personaId !== undefined} />}
        {question && <ReplyVersions question={question} reply={message} />}
        <IconButton icon={Copy} size="small" label="Copy" onClick={copy} />
        <SaveAnswer question={question} reply={message} />
        {again && (
          <IconButton
            icon={RefreshCw}
            size="small"
            label="Regenerate"
            onClick={() =>
              askAgain(again, {
                modelOnly: isOwnKnowledge(answer, chat),
              })
            }
          />
        )}
        {again && answer && <AnotherWayMenu question={again} answer={answer} />}
        {answer && <IconButton icon={Info} size="small" label="Why this answer" onClick={() => setDialog('why')} />}
        {answer && (
          <Menu align="start" trigger={<IconButton icon={ThumbsDown} size="small" label="Improve this answer" />}>
            <MenuItem icon={FilePlus} onClick={() => navigate({ screen: 'library' })}>
              A fact is wrong: add or replace a document
            </MenuItem>
            <MenuItem icon={Brain} onClick={() => navigate({ screen: 'memory' })}>
              It misremembers me: correct the memory
            </MenuItem>
            <MenuItem
              icon={MessageSquareQuote}
              onClick={() =>
                chat.personaId ? navigate({ screen: 'personas', id: chat.personaId }) : setDialog('manner')
              }
            >
              The manner is off: say how to answer
            </MenuItem>
          </Menu>
        )}
      </div>
      <Suspense>{dialog === 'why' && <WhyDialog message={message} onClose={() => setDialog(undefined)} />}</Suspense>
      {dialog === 'manner' && (
        <TextDialog
          title="How should Alcove answer?"
          description="This becomes a standing instruction. For a whole different voice, make a persona, and train it if its prompt is not enough."
          label="Instruction"
          initial="From now on, "
          action="Keep it"
          onClose={() => setDialog(undefined)}
          onSubmit={(instruction) => ask(chat.id, { text: instruction })}
        />
      )}
    </article>
  )
}

function isOwnKnowledge(answer: MessageRow['answer'], { personaId }: ChatRow): boolean {
  return (
    !personaId &&
    answer?.basis === 'model' &&
    answer.citations.length === 0 &&
    !(answer.needsModel || answer.calculated || answer.draft)
  )
}
