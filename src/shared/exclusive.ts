/** Runs `work` while nothing else runs under the same name, in any tab. */
export type Exclusive = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>

export const acrossTabs: Exclusive = (name, work) => navigator.locks.request(`alcove:${name}`, work)
