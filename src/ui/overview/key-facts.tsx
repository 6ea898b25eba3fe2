import { CalendarCheck, CalendarPlus } from 'lucide-react'
import type { ReactNode } from 'react'
import { describeDays } from '#shared/agenda.ts'
import type { KeyDate, KeyFact, Overview } from '#shared/overview.ts'
import { describePlace } from '#shared/place.ts'
import { inProject } from '#shared/scope.ts'
import type { DocumentRow } from '#storage/tables/documents.ts'
import { useAgenda } from '../agenda/use-agenda.ts'
import { Button } from '../design/button.tsx'
import { Badge } from '../design/notes.tsx'
import { toast, toastError } from '../design/toast.tsx'
import { client } from '../state/client.ts'
import { openSource } from '../state/navigation.ts'
import styles from './overview.module.css'

export function KeyFacts({ document, overview }: { document: DocumentRow; overview: Overview }): ReactNode {
  const { dates, sums, parties } = overview
  return (
    <>
      <Group title="Dates">
        {dates.map((date) => (
          <Fact key={date.period.start} fact={{ ...date, value: describeDays(date.period) }}>
            {date.period.end > Date.now() && <ToAgenda document={document} date={date} />}
          </Fact>
        ))}
      </Group>
      <Group title="Sums">
        {sums.map((sum) => (
          <Fact key={sum.value} fact={sum} />
        ))}
      </Group>
      <Group title="Parties" className={styles.parties}>
        {parties.map(({ value, citation }) => (
          <li key={value}>
            <button
              type="button"
              className={styles.party}
              dir="auto"
              title={citation.quote}
              onClick={() => openSource(citation)}
            >
              {value}
            </button>
          </li>
        ))}
      </Group>
    </>
  )
}

function Group({
  title,
  className,
  children,
}: {
  title: string
  className?: string
  children: ReactNode[]
}): ReactNode {
  if (children.length === 0) return null
  return (
    <section>
      <h4 className={styles.group}>{title}</h4>
      <ul aria-label={title} className={className}>
        {children}
      </ul>
    </section>
  )
}

function Fact({ fact: { value, citation }, children }: { fact: KeyFact; children?: ReactNode }): ReactNode {
  return (
    <li className={styles.fact}>
      <button
        type="button"
        className={styles.cited}
        title={describePlace(citation)}
        onClick={() => openSource(citation)}
      >
        <strong dir="auto">{value}</strong>
        <q dir="auto">{citation.quote}</q>
      </button>
      {children}
    </li>
  )
}

function ToAgenda({ document: { id, projectId }, date }: { document: DocumentRow; date: KeyDate }): ReactNode {
  const day = date.period.start
  const isOn = useAgenda().data?.some(({ title, period }) => title === date.citation.quote && period?.start === day)
  async function add(): Promise<void> {
    const item = await client.call('overviews.addToAgenda', { scope: inProject(projectId), id, day })
    const undo = (): Promise<void> => client.call('memory.undo', { id: item }).catch(toastError)
    toast(`On the agenda for ${describeDays(date.period)}`, { label: 'Undo', onClick: undo })
  }
  if (isOn) return <Badge icon={CalendarCheck}>On the agenda</Badge>
  return (
    <Button size="small" icon={CalendarPlus} onClick={() => add().catch(toastError)}>
      Add to agenda
    </Button>
  )
}
