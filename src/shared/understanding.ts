import type { Period } from './period.ts'

/** Every kind of message that the classifier tells apart, with the act that it belongs to. */
export const ACT_OF = {
  ask: 'ask',
  'ask-steps': 'ask',
  'ask-world': 'ask',
  'ask-follow-up': 'ask',
  'ask-more': 'ask',
  'ask-each': 'ask',
  'ask-about-me': 'ask',
  'ask-past': 'ask',
  agenda: 'agenda',
  tell: 'tell',
  'tell-demand': 'tell',
  instruct: 'instruct',
  forget: 'forget',
  'forget-last': 'forget',
  'forget-all': 'forget',
  calculate: 'calculate',
  summarise: 'summarise',
  'summarise-brief': 'summarise',
  'summarise-long': 'summarise',
  compare: 'compare',
  write: 'write',
  pretend: 'chat',
  'pretend-end': 'chat',
  chat: 'chat',
} as const

export type Kind = keyof typeof ACT_OF
export type Act = (typeof ACT_OF)[Kind]

export const QUESTION_FORMS = ['yes-no', 'case', 'open'] as const
/** `case` gives the asker's circumstances, and wants the rule that applies to them. */
export type QuestionForm = (typeof QUESTION_FORMS)[number]

export const NEW_DRAFTS = ['letter', 'actions'] as const
export const DRAFT_CHANGES = ['shorten', 'restyle', 'add', 'alter'] as const
export type Drafting = (typeof NEW_DRAFTS)[number] | (typeof DRAFT_CHANGES)[number]

/**
 * A `question` opens or ends as one, and a `mixed` part has a question's words further in. A `statement` has a subject
 * and its verb. A `jotting` has a verb or a value, as "locker 212" does, and a `topic` has neither.
 */
export type Grammar = 'question' | 'mixed' | 'statement' | 'jotting' | 'topic'

/** A numbered part of a document, such as "pages 3 to 5" or "clause 4.2". */
export interface NamedPlace {
  kind: string
  from: string
  to: string
  /** As the user put it. */
  label: string
}

/** Some words of a message, and the files that they fit best. */
export interface Mention {
  documentIds: string[]
  terms: string[]
  /** It gives the file's whole name, so no other file is meant. */
  exact: boolean
  /** Its place among the message's words. */
  order: number
}

/** One thing that a message asks or tells. */
export interface Part {
  act: Act
  /** The likeliest kind of that act. */
  kind: Kind
  /** Of the act. */
  probability: number
  /** The probability of every kind. */
  chances: Record<Kind, number>
  /** Word for word, less a greeting or other lead-in. */
  said: string
  /** As it would stand alone: with slips mended, and with what a follow-up leaves out. */
  text: string
  grammar: Grammar
  /** For a follow-up: the question before it, standing alone. */
  follows?: string
  /** Words that fit the names of files, the best fit first. A word can do so by chance. */
  mentions?: Mention[]
  /** The files of the first mention. */
  documentIds?: string[]
  /** The time that it names. A bare "March" or "Friday" is the last one, or for the agenda and for notes the next. */
  period?: Period & { words: string }
  place?: NamedPlace
  /** For a summary: the length that it gives in figures. */
  limit?: { count: number; unit: 'points' | 'words' }
  /** For a request about whole files or for a draft: what it is about. */
  points?: string[]
  /** For a question: what sort of answer it wants. */
  form?: QuestionForm
  /** The draft that it asks for, or the change to the last one. */
  drafting?: Drafting
  /** That request also reads as a note, as "chase Norr Bakery" does. */
  mayTell?: boolean
}

/** How a message was understood. It is stored in the trace, and nothing after it reads the wording for its intent. */
export interface Understanding {
  parts: Part[]
  /** A role-play is going on, so what is told is not true of the user. */
  pretending?: boolean
  /** For how many more messages "shorter" may mean the last draft. */
  draftOpenFor?: number
  /** It was not taken for a request for a draft, and may be one. */
  mayDraft?: boolean
}

/** The probability that a part is of one of these acts. */
export function chanceOf({ chances }: Pick<Part, 'chances'>, ...acts: Act[]): number {
  return Object.entries(ACT_OF).reduce((sum, [kind, act]) => sum + (acts.includes(act) ? chances[kind as Kind] : 0), 0)
}
