import type { LowRankUpdate } from '#shared/adapter.ts'
import { AlcoveError } from '#shared/errors.ts'
import type { TokenSequence, TrainingRow } from '#storage/tables/adapters.ts'
import { adamStep, zeroMoments } from '../adam.ts'
import { dot, mean } from '../numbers.ts'
import { factorsOf, type Gradient } from './gradient.ts'

export type Learner = Pick<TrainingRow, 'curriculum' | 'updates' | 'moments' | 'losses' | 'heldLosses'>
type GradientOf = (batch: TokenSequence[], updates: LowRankUpdate[]) => Promise<Gradient>

const PEAK_RATE = 4e-3
const WARM_UP_STEPS = 3
const LARGEST_GRADIENT = 1
const CHECK_EVERY = 10
/** In nats: how far the loss on held-back text may rise before the run is given up. */
const LARGEST_RISE = 1

/** Takes the next step of a run, in place. */
export async function takeStep(learner: Learner, gradientOf: GradientOf): Promise<void> {
  const { curriculum, updates, moments, losses } = learner
  if (learner.heldLosses.length === 0) await checkHeldBack(learner, gradientOf)
  const gradient = await gradientOf(curriculum.steps[losses.length] ?? [], updates)
  const size = Math.sqrt(gradient.factors.reduce((sum, factor) => sum + dot(factor, factor), 0))
  if (!Number.isFinite(size + mean(gradient.losses))) throw diverged()

  const step = losses.push(mean(gradient.losses))
  const rate = PEAK_RATE * Math.min(step / WARM_UP_STEPS, 1) * (1 - (step - 1) / curriculum.steps.length)
  const clip = Math.min(1, LARGEST_GRADIENT / size)
  factorsOf(updates).forEach((factor, at) => {
    moments[at] ??= zeroMoments(factor.length)
    adamStep(factor, gradient.factors[at]?.map((slope) => slope * clip) ?? new Float32Array(), moments[at], {
      step,
      rate,
    })
  })
  if (step % CHECK_EVERY === 0 || step === curriculum.steps.length) await checkHeldBack(learner, gradientOf)
}

/** The passes through the model that a run of this length takes. */
export function passCount({ steps, held }: Learner['curriculum']): number {
  return steps.length + held.length * (1 + Math.ceil(steps.length / CHECK_EVERY))
}

async function checkHeldBack(
  { curriculum, updates, losses, heldLosses }: Learner,
  gradientOf: GradientOf,
): Promise<void> {
  const all: number[] = []
  for (const batch of curriculum.held) all.push(...(await gradientOf(batch, updates)).losses)
  const loss = mean(all)
  if (!(loss < (heldLosses[0]?.loss ?? loss) + LARGEST_RISE)) throw diverged()
  heldLosses.push({ step: losses.length, loss })
}

function diverged(): AlcoveError {
  const advice = 'The persona is as it was. Try again with more text, and more varied text.'
  return new AlcoveError('training-diverged', `Training was stopped because the model was getting worse. ${advice}`)
}
