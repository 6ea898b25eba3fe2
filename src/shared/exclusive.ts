/** Runs `work` while nothing else runs under the same name, in any tab. */
export type Exclusive = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>

export const acrossTabs: Exclusive = (name, work) => navigator.locks.request(`alcove:${name}`, work)

/** Whether work under this name is running now, in any tab. */
export type IsUnderWay = (name: string) => Promise<boolean>

export const isUnderWayInAnyTab: IsUnderWay = async (name) =>
  (await navigator.locks.query()).held?.some((lock) => lock.name === `alcove:${name}`) ?? false
