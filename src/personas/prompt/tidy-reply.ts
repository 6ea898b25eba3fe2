import type { MacroValues } from './macros.ts'

const OUT_OF_CHARACTER =
  /\b(?:as an ai\b|(?:ai|language) (?:model|assistant)\b|i(?:'m| am) (?:just )?(?:an? )?(?:ai|artificial intelligence|chatbot|virtual assistant)\b|i(?:'m| am) sorry,? but i (?:can(?:'|no)t|don't|do not|am (?:not |un)able))/i

export function breaksCharacter(reply: string): boolean {
  return OUT_OF_CHARACTER.test(reply)
}

/** Drops the speaker's label, and ends the reply where the model goes on to speak for the user or to copy its prompt. */
export function tidyReply(written: string, { char, user }: MacroValues): { text: string; overran: boolean } {
  const own = written.trimStart().startsWith(`${char}:`) ? written.trimStart().slice(char.length + 1) : written
  const cuts = [`\n${user}:`, `\n${char}:`, '(An example of', '(What you know', '(Earlier']
    .map((mark) => own.indexOf(mark))
    .filter((at) => at >= 0)
  return { text: own.slice(0, Math.min(own.length, ...cuts)).trim(), overran: cuts.length > 0 }
}
