import { z } from 'zod'
import { defineSettings, type Settings } from '#storage/settings.ts'

export interface AnswerSettings {
  /** The most passages that one answer draws on. */
  passages: number
  strictness: 'lenient' | 'balanced' | 'strict'
  /** `auto` follows the catalogue; `checked` shows only supported wording; `marked` shows all and marks the rest. */
  grounding: 'auto' | 'quotes' | 'checked' | 'marked'
  /** For the model's own writing. Answers from documents are always greedy. */
  temperature: number
}

export const answerSettings: Settings<AnswerSettings> = defineSettings(
  'answers',
  z.object({
    passages: z.int().min(1).max(8),
    strictness: z.enum(['lenient', 'balanced', 'strict']),
    grounding: z.preprocess(
      // Profiles may have stored `verdicts`, which asked for what `auto` gives.
      (stored) => (stored === 'verdicts' ? 'auto' : stored),
      z.enum(['auto', 'quotes', 'checked', 'marked']),
    ),
    temperature: z.number().min(0).max(1.5),
  }),
  { passages: 3, strictness: 'balanced', grounding: 'auto', temperature: 0.3 },
)
