/** A token this much less likely than the best is never drawn: a small model's long tail is nonsense. */
const LEAST_RELATIVE_CHANCE = 0.05

/** The likeliest token at temperature 0, and otherwise a draw among the likely ones. `random` gives [0, 1). */
export function chooseToken(logits: Float32Array, temperature: number, random: () => number): number {
  const top = logits.reduce((highest, logit) => Math.max(highest, logit), -Infinity)
  const best = logits.indexOf(top)
  if (temperature <= 0) return best

  const floor = top + Math.log(LEAST_RELATIVE_CHANCE)
  const weights = logits.map((logit) => (logit < floor ? 0 : Math.exp((logit - top) / temperature)))
  let remaining = random() * weights.reduce((sum, weight) => sum + weight, 0)
  const drawn = weights.findIndex((weight) => {
    remaining -= weight
    return remaining < 0
  })
  return drawn === -1 ? best : drawn
}

/** A token's negative log-likelihood. */
export function lossOf(logits: Float32Array, token: number): number {
  const top = logits.reduce((highest, logit) => Math.max(highest, logit), -Infinity)
  return Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - top), 0)) + top - (logits[token] ?? 0)
}
