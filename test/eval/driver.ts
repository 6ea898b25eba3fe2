import { type AppOptions, withApp } from '../support/app.ts'
import { type Driver, drive } from '../support/drive.ts'

export type { Driver }

/** The production build in a real browser, with an empty profile, for the length of `work`. */
export function withDriver<Result>(
  models: AppOptions['models'],
  work: (driver: Driver) => Promise<Result>,
): Promise<Result> {
  return withApp({ models }, (app) => work(drive(app)))
}
