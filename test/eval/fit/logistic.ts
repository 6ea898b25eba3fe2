import { logistic, type Signals } from '#shared/logistic.ts'

export interface Observation {
  signals: Signals
  outcome: boolean
  weight: number
}

const STEPS = 3000
const RATE = 0.5
/** A few hundred questions cannot settle a dozen weights, so each is drawn towards zero. */
const SHRINKAGE = 3

/** Logistic regression on the named signals, by gradient descent on their standard scores. */
export function fitLogistic(observations: Observation[], names: string[]): Signals {
  const total = observations.reduce((sum, { weight }) => sum + weight, 0)
  const meanOf = (value: (it: Observation) => number): number =>
    observations.reduce((sum, it) => sum + it.weight * value(it), 0) / total
  const columns = names.map((name) => {
    const mean = meanOf(({ signals }) => signals[name] ?? 0)
    return { name, mean, variance: meanOf(({ signals }) => ((signals[name] ?? 0) - mean) ** 2) || 1, weight: 0 }
  })
  let centre = 0
  const weights = (): Signals => ({
    constant: columns.reduce((sum, { weight, mean }) => sum - weight * mean, centre),
    ...Object.fromEntries(columns.map(({ name, weight }) => [name, weight])),
  })
  for (let step = 0; step < STEPS; step++) {
    const current = weights()
    const errors = new Map(observations.map((it) => [it, logistic(current, it.signals) - Number(it.outcome)]))
    centre -= RATE * meanOf((it) => errors.get(it) ?? 0)
    for (const column of columns) {
      const slope = meanOf((it) => (errors.get(it) ?? 0) * ((it.signals[column.name] ?? 0) - column.mean))
      column.weight -= RATE * (slope / column.variance + (SHRINKAGE * column.weight) / total)
    }
  }
  return Object.fromEntries(Object.entries(weights()).map(([name, weight]) => [name, Number(weight.toPrecision(3))]))
}

/** The chance that a case which came true is scored above one that did not. */
export function areaUnderCurve(observations: Observation[], weights: Signals): number {
  const scores = (wanted: boolean): number[] =>
    observations.filter(({ outcome }) => outcome === wanted).map(({ signals }) => logistic(weights, signals))
  const [good, bad] = [scores(true), scores(false)]
  return good.reduce((sum, score) => sum + bad.filter((other) => other < score).length, 0) / (good.length * bad.length)
}
