import { calendarPeriod } from '#language/periods.ts'
import { FAR_FUTURE, type Plan } from '#shared/table-plan.ts'
import { extentOf, isFlow, labelColumn, withRole } from '../columns.ts'
import { filterRows } from '../run/filter-rows.ts'
import type { Column } from '../types.ts'
import type { Flow, Wanted } from './classifiers.ts'
import { datesMeant } from './filters.ts'
import { groupImplied, groupNamed, isSplit, namedTexts, stepNamed } from './grouping.ts'
import type { Links } from './links.ts'
import { addedColumns, type Measured, namedFigures } from './measure.ts'
import { paidFilter } from './settled.ts'
import { withSides, withWhole } from './sides.ts'

/** A question as it is read against one table. */
export interface Reading {
  links: Links
  wanted: Wanted
  flow: Flow
  /** How near a heading is to the question in meaning. */
  nearness(column: Column): number
  at: number
}

export interface Making extends Reading {
  measured: Measured
  /** With its filters and its measure. */
  plan: Plan
}

function total(making: Making): Plan {
  const { plan, measured, links } = making
  if (!measured.column) return counted(making)
  if (measured.column.role === 'balance') return { ...plan, operation: 'latest' }
  const plus = addedColumns(links, measured.column)
  return { ...plan, group: isSplit(links) ? groupNamed(links) : undefined, ...(plus.length > 0 && { plus }) }
}

/** A count keeps its measure only where that says which rows count, as money out does. */
function counted({ plan, measured: { column }, links, flow }: Making): Plan {
  const isOneSided =
    column && isFlow(column) && (flow === 'in' || flow === 'out' || links.bounds.length > 0 || links.values.length > 0)
  return {
    ...plan,
    operation: 'count',
    measure: isOneSided ? column.name : undefined,
    group: isSplit(links) ? groupNamed(links) : undefined,
  }
}

/** "How many" adds up a column where it names one, counts names where it asks for people, and otherwise counts rows. */
function howMany(making: Making): Plan {
  const { plan, links, wanted } = making
  const isCompared = (column: Column): boolean =>
    plan.filters.some((filter) => filter.kind === 'number' && [filter.column, filter.less].includes(column.name))
  const named = namedFigures(links).find(
    ({ column, isWeak, strength }) =>
      !column.isMoney && !isCompared(column) && (!isWeak || strength === 1 || wanted === 'quantity'),
  )?.column
  const each = withRole(
    links.table.columns.filter((column) => !isCompared(column)),
    'quantity',
  )
  const quantity = named ?? (wanted === 'quantity' ? each : undefined)
  if (quantity)
    return total({ ...making, measured: { column: quantity, how: 'named' }, plan: { ...plan, measure: quantity.name } })
  const people = namedTexts(links).find(({ role }) => role === 'who')
  if (people && !isSplit(links)) return distinct(making)
  // Rows of orders may each be for several, so the answer gives both figures.
  return each ? { ...counted(making), measure: each.name } : counted(making)
}

function distinct(making: Making): Plan {
  const { links } = making
  const step = stepNamed(links) === 'day' ? datesMeant(links) : undefined
  const column = namedTexts(links)[0] ?? step ?? labelColumn(links.table)
  return { ...counted(making), operation: 'distinct', group: undefined, show: column && [column.name] }
}

function average(making: Making): Plan {
  const { plan, links, measured } = making
  if (!measured.column) return counted(making)
  const group = groupNamed(links)
  const isLevel = measured.column.role === 'balance' || measured.column.role === 'rate'
  const byEach = links.words.some(({ text }) => text === 'by' || text === 'each')
  if (group?.step && !links.words.some(({ text }) => text === 'by'))
    return { ...plan, operation: 'average', group: isLevel ? undefined : { ...group, per: true } }
  return {
    ...plan,
    operation: 'average',
    group: group && isSplit(links) ? { ...group, ...(!byEach && { per: true }) } : undefined,
  }
}

const shown = ({ links }: Making): string[] => [...new Set(links.columns.map(({ column }) => column.name))]

/** The largest row, unless weeks, months or years are asked for. */
const extreme =
  (order: 'largest' | 'smallest') =>
  (making: Making): Plan => {
    const { plan, links, measured } = making
    const step = stepNamed(links)
    if (!measured.column || (step && step !== 'day' && datesMeant(links))) return ranked(order)(making)
    return { ...plan, operation: order, limit: links.limit?.count, show: shown(making) }
  }

/** The group with the largest total, or with the most rows. */
const ranked =
  (order: 'largest' | 'smallest', isByRows = false) =>
  (making: Making): Plan => {
    const { plan, links, measured, flow } = making
    const group = groupNamed(links) ?? groupImplied(links)
    const mostOf = links.words.find((_, at) => /^(?:most|fewest|least)$/.test(links.words[at - 1]?.text ?? ''))
    // Deliveries are counted, and milk is measured.
    const isStuff = mostOf?.kind === 'thing' && !mostOf.text.endsWith('s') && !mostOf.mayBeFiller
    const asksForRows =
      measured.how !== 'named' && !isStuff && (isByRows || (flow === 'other' && mostOf?.kind === 'row'))
    if (!measured.column || asksForRows) return { ...counted(making), group, order, limit: links.limit?.count ?? 1 }
    if (!group || measured.column.role === 'balance')
      return { ...plan, operation: order, limit: links.limit?.count, show: shown(making) }
    const isAverage = links.words.some(({ key }) => key === 'averag' || key === 'avg')
    return { ...plan, operation: isAverage ? 'average' : 'sum', group, order, limit: links.limit?.count ?? 1 }
  }

const inTime =
  (operation: 'latest' | 'earliest') =>
  (making: Making): Plan => {
    const { plan, links, measured } = making
    // The last row of a statement is not the last one with money out.
    const keeps = measured.column && (!isFlow(measured.column) || counted(making).measure)
    return {
      ...plan,
      operation,
      measure: keeps ? plan.measure : undefined,
      limit: links.limit?.count,
      show: shown(making),
    }
  }

function next(making: Making): Plan {
  const column = datesMeant(making.links)?.name
  const plan = inTime('earliest')(making)
  const ahead = { start: calendarPeriod('day', making.at).start, end: FAR_FUTURE }
  return column ? { ...plan, filters: [...plan.filters, { kind: 'period', column, anyOf: [ahead] }] } : plan
}

function list(making: Making): Plan {
  const { plan, measured, links } = making
  const texts = namedTexts(links).map(({ name }) => name)
  const asks = links.words.find(({ key }) => /^(?:who|what|when)$/.test(key))?.key
  const who =
    asks === 'when'
      ? datesMeant(links)
      : asks
        ? withRole(links.table.columns, asks === 'who' ? 'who' : 'what')
        : undefined
  const isFiltered = (name: string): boolean =>
    plan.filters.some((filter) => (filter.kind === 'text' ? filter.anyOf[0]?.column : filter.column) === name)
  const show = [
    ...new Set(
      asks === 'what'
        ? [...texts, who?.name, ...shown(making)]
        : [who?.name, ...texts, ...(asks ? [] : [labelColumn(links.table)?.name]), ...shown(making)],
    ),
  ].flatMap((name) => (name && !isFiltered(name) ? name : []))
  const keeps = measured.column && (isFlow(measured.column) ? counted(making).measure : measured.how !== 'guessed')
  return { ...plan, operation: 'list', measure: keeps ? plan.measure : undefined, show }
}

/** One row is told in full. Of several, a figure is added up and anything else is listed. */
function lookUp(making: Making): Plan {
  const { plan, links, measured, flow } = making
  const rows = filterRows(links.table, plan.filters)
  const paying = flow === 'settled' || flow === 'owed' ? hasPaid(making, rows.length) : undefined
  if (paying) return paying
  const asksFigure = measured.how === 'named' || (flow !== 'other' && flow !== 'settled')
  if (rows.length > 1 && asksFigure && measured.column)
    return measured.column.role === 'rate' || (links.periods.length === 0 && isFlow(measured.column))
      ? inTime('latest')(making)
      : total(making)
  const listed = list(making)
  const all = links.table.columns.filter(({ derived, role }) => !derived || role === 'owed').map(({ name }) => name)
  return rows.length === 1 && measured.how !== 'named' && !listed.show?.length
    ? { ...listed, show: all.slice(0, 10) }
    : listed
}

/** "Has Ben paid?" is answered by what he still owes, or else by what he has paid. */
function hasPaid(making: Making, rowCount: number): Plan | undefined {
  const { plan, links } = making
  const [unpaid, paid] = [false, true].map((isPaid) => paidFilter(links.table, isPaid))
  if (!unpaid || !paid) return undefined
  const filters = [...plan.filters, unpaid]
  if (filterRows(links.table, filters).length > 0)
    return list({
      ...making,
      plan: { ...plan, filters, measure: withRole(links.table.columns, 'owed')?.name ?? plan.measure },
    })
  return rowCount > 1 ? total({ ...making, plan: { ...plan, filters: [...plan.filters, paid] } }) : undefined
}

function share(making: Making): Plan {
  const isOfRows =
    making.measured.how !== 'named' &&
    ['other', 'owed', 'settled'].includes(making.flow) &&
    !making.links.table.columns.some(isFlow)
  const { plan, links, measured } = making
  // "What share of takings is cash" sets one column against another.
  const [whole] = links.table.columns
    .filter((column) => column !== measured.column && column.isMoney && column.role === 'amount')
    .toReversed()
  if (
    whole &&
    measured.how === 'named' &&
    plan.filters.every(({ kind }) => kind === 'period') &&
    !links.table.columns.some(isFlow)
  ) {
    const [part, all = whole] = [...new Set([...namedFigures(links).map(({ column }) => column), whole])].sort(
      (a, b) => extentOf(a)[1] - extentOf(b)[1],
    )
    return { ...plan, operation: 'share', measure: part?.name, against: { measure: all.name, filters: plan.filters } }
  }
  return withWhole({ ...making.plan, operation: 'share', measure: isOfRows ? undefined : making.plan.measure })
}

function breakdown(making: Making): Plan {
  const { plan, links, measured } = making
  const namesRows = making.flow === 'other' && (measured.how === 'guessed' || links.naming.includes(0))
  const asksHowMany = measured.how !== 'named' && (namesRows || links.words.some(({ text }) => text === 'many'))
  return {
    ...(measured.column && !asksHowMany ? plan : counted(making)),
    group: groupNamed(links) ?? groupImplied(links),
  }
}

function difference(making: Making): Plan {
  const isOfRows =
    making.measured.how !== 'named' && making.links.words.some(({ text }) => text === 'many' || text === 'often')
  const plan = withSides(
    { ...making.plan, operation: 'difference', ...(isOfRows && { measure: undefined }) },
    making.links,
  )
  const group = groupNamed(making.links)
  // "Which class did better" names no two sides, but the column that has them.
  const isOfGroups = plan.operation === 'change' && group && !group.step
  return isOfGroups
    ? { ...plan, operation: making.measured.column?.isMoney ? 'sum' : 'average', group, order: 'largest' }
    : plan
}

/** Gives a plan its operation and what goes with that. */
export function shape(making: Making): Plan {
  return (SHAPES[making.wanted] ?? total)(making)
}

const SHAPES: Partial<Record<Wanted, (making: Making) => Plan>> = {
  quantity: howMany,
  count: howMany,
  distinct,
  average,
  largest: extreme('largest'),
  smallest: extreme('smallest'),
  most: ranked('largest'),
  least: ranked('smallest'),
  commonest: ranked('largest', true),
  rarest: ranked('smallest', true),
  latest: inTime('latest'),
  earliest: inTime('earliest'),
  next,
  list,
  lookup: lookUp,
  detail: list,
  breakdown,
  share,
  difference,
}
