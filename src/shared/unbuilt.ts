import { AlcoveError } from './errors.ts'

export function unbuilt(): never {
  throw new AlcoveError('internal', 'This part of Alcove is not built yet.')
}
