import { z } from 'zod'
import { dictionary } from '#language/spelling.ts'
import { AlcoveError } from '#shared/errors.ts'
import { validate } from '#shared/validate.ts'
import type { Handlers, Method } from '#shared/workers/protocol.ts'
import { factsOf } from '../../evidence/facts/fact.ts'
import { citedDraft } from '../../writing/drafts/cited-draft.ts'
import type { Host } from '../host.ts'

export interface DraftMethods {
  /** Puts the user's plain text in the place of a draft. Its citations are found again. */
  'chats.editDraft': Method<{ chatId: string; messageId: string; text: string }>
}

const editSchema = z.object({
  chatId: z.string(),
  messageId: z.string(),
  text: z
    .string()
    .trim()
    .min(1, 'The draft is empty.')
    .max(20_000, 'The draft is over 20,000 characters. Shorten it, or download it and go on elsewhere.'),
})

export function draftHandlers(host: Host): Handlers<DraftMethods> {
  return {
    'chats.editDraft': async (input) => {
      const { chatId, messageId, text: edited } = validate(editSchema, input)
      const { chats } = await host.workspace()
      await host.exclusive(`chat ${chatId}`, async () => {
        const old = (await chats.messages(chatId)).find(({ id }) => id === messageId)
        if (!old?.answer?.draft) throw new AlcoveError('not-found', 'That draft is no longer in this chat.')
        const { text, ...answer } = citedDraft(edited, factsOf(old.answer), await dictionary())
        await chats.revise({ ...old, text, answer: { ...answer, basis: old.answer.basis } })
      })
    },
  }
}
