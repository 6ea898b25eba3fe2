/** A token this much less likely than the best is never drawn: a small model's long tail is nonsense. */
const LEAST_RELATIVE_CHANCE = 0.05

/** The likeliest token at temperature 0, and otherwise a draw among the likely ones. `random` gives [0, 1). */
export function chooseToken(logits: Float32Array, temperature: number, random: () => number): number {
  const top = highest(logits)
  const best = logits.indexOf(top)
  if (temperature <= 0) return best

  const floor = top + Math.log(LEAST_RELATIVE_CHANCE)
  const likely: { token: number; weight: number }[] = []
  for (let token = 0; token < logits.length; token++) {
    const logit = logits[token] ?? 0
    if (logit >= floor) likely.push({ token, weight: Math.exp((logit - top) / temperature) })
  }
  let remaining = random() * likely.reduce((sum, { weight }) => sum + weight, 0)
  const drawn = likely.find(({ weight }) => {
    remaining -= weight
    return remaining < 0
  })
  return drawn?.token ?? best
}

/** A plain loop, because a callback for each word of the vocabulary would take a millisecond a token. */
function highest(logits: Float32Array): number {
  let top = -Infinity
  for (let token = 0; token < logits.length; token++) top = Math.max(top, logits[token] ?? 0)
  return top
}

/** A token's negative log-likelihood. */
export function lossOf(logits: Float32Array, token: number): number {
  const top = highest(logits)
  return Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - top), 0)) + top - (logits[token] ?? 0)
}
