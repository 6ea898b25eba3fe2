import { z } from 'zod'
import { AlcoveError } from './errors.ts'

export const fileSchema = z.instanceof(File, { error: 'A File is needed.' })

const KINDS: Record<string, string> = {
  string: 'text',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
}
const UNITS: Record<string, string> = { string: ' characters', array: ' items' }

function fault(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}`
    case 'too_big':
      return `must be ${issue.inclusive ? 'at most' : 'under'} ${issue.maximum.toLocaleString('en')}${UNITS[issue.origin] ?? ''}`
    case 'too_small':
      if (issue.origin in UNITS && issue.minimum === 1) return 'cannot be empty'
      return `must be ${issue.inclusive ? 'at least' : 'over'} ${issue.minimum.toLocaleString('en')}${UNITS[issue.origin] ?? ''}`
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`
    default:
      return 'is not valid'
  }
}

/** For a rule that has no message of its own. */
function inPlainWords(issue: z.core.$ZodRawIssue): string {
  return `${issue.path?.length ? `“${issue.path.join('.')}”` : 'That'} ${fault(issue)}.`
}

/** Checks a value that came from outside. The message is fit to show, and names the field that is wrong. */
export function validate<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, { error: inPlainWords })
  if (result.success) return result.data
  const causes = new Set(result.error.issues.map(({ message }) => message))
  throw new AlcoveError('invalid-input', [...causes].join(' '), { cause: result.error })
}
