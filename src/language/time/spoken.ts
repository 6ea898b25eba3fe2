import { MONTH, ORDINALS } from './form.ts'

const UNITS = 'one two three four five six seven eight nine'.split(' ')
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(' ')
const DAY = `(?:(twenty|thirty)[ -])?(${ORDINALS.join('|')}|thirtieth)`
const IN_A_DATE = new RegExp(
  String.raw`\b${DAY}(?= of ${MONTH}\b)|(?<=\b${MONTH} (?:the )?)${DAY}\b(?! (?:week|half|quarter))`,
  'g',
)
const YEAR = new RegExp(String.raw`\btwenty (${TEENS.join('|')})(?:[ -](${UNITS.join('|')}))?\b`, 'g')

/** A plain text with its dictated dates in figures: "the twelfth of May twenty twenty" as "the 12th of May 2020". */
export function withDatesInFigures(text: string): string {
  return text
    .replace(IN_A_DATE, (_, ...parts: (string | undefined)[]) => {
      const [tens, ordinal = ''] = parts[1] ? parts : parts.slice(2)
      return `${(tens ? (tens === 'twenty' ? 20 : 30) : 0) + (ORDINALS.indexOf(ordinal) + 1 || 30)}th`
    })
    .replace(YEAR, (_, teen: string, unit = '') => String(2010 + TEENS.indexOf(teen) + UNITS.indexOf(unit) + 1))
}
