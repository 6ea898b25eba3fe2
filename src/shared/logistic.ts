/** Things measured, or the weights that a fit gives them. Among weights, `constant` stands for no signal. */
export type Signals = Record<string, number>

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit))
}

export function weightedSum(weights: Signals, signals: Signals): number {
  return Object.entries(signals).reduce(
    (sum, [name, value]) => sum + value * (weights[name] ?? 0),
    weights.constant ?? 0,
  )
}

/** The probability that fitted weights give to some signals. */
export function logistic(weights: Signals, signals: Signals): number {
  return sigmoid(weightedSum(weights, signals))
}
