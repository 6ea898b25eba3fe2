import { pattern } from '#language/pattern.ts'

// These only tidy words whose purpose is already known. One that they miss stays in the note, and does no harm.
const COURTESY = String.raw`(?:(?:please|pls|kindly|also|and|oh|um|er|so|right|ok|okay|just|btw|(?:can|could|would|will) you),?\s+)*`
const DEMAND = pattern`
  ^${COURTESY}(?:remember|keep in mind|(?:do not|don['’]?t) forget|make a note|note|save)(?: this(?=:)| down| to self)?
  (?: that\b|:|,| (?=my |i |the |our ))[\s:,]*(?=\S)`
const TASK = pattern`
  ^${COURTESY}(?:(?:to-? ?do|reminder)s?(?: list)?\b\s*[:–—-]?\s*|(?:(?:(?:remind me (?:that )?)?(?:i|we)(?:['’]ve)? )?(?:still |also |really )?
  (?:remind me (?:also )?to|put down|must to|(?:must |need to )?remember to|(?:do not|must not|(?:do|must)n['’]?t) forget to|need (?:to|2)|is|have to|got to|gotta|must|to|got(?= an? | the )) )?)(?=\S)`

/** "Remember that the gate sticks" is the note "the gate sticks". */
export function withoutDemand(text: string): string {
  return text.replace(DEMAND, '')
}

/** "Remind me to ring the bank" is listed as "ring the bank". */
export function withoutTaskLeadIn(text: string): string {
  return text.replace(TASK, '')
}
