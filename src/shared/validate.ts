import { z } from 'zod'
import { AlcoveError } from './errors.ts'

export const fileSchema = z.instanceof(File, { error: 'A File is needed.' })

/** Checks a value that came from outside, and names the field that is wrong. */
export function validate<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const causes = result.error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '))
  throw new AlcoveError('invalid-input', causes.join('; '), { cause: result.error })
}
