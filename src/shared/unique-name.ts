import { AlcoveError } from './errors.ts'

/** Refuses a name that reads the same as another's in the list, since the user could not tell the two apart. */
export function checkNameIsFree(
  kind: 'profile' | 'project',
  { id, name }: { id: string; name: string },
  all: { id: string; name: string }[],
): void {
  const asRead = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase()
  const taken = all.find((other) => other.id !== id && asRead(other.name) === asRead(name))
  if (taken)
    throw new AlcoveError('invalid-input', `There is a ${kind} called “${taken.name}” already. Choose another name.`)
}
