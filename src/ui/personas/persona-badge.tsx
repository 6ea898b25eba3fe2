import type { ReactNode } from 'react'
import { hrefOf } from '../state/routes.ts'
import { useQuery } from '../state/use-query.ts'
import { Avatar } from './avatar.tsx'
import styles from './personas.module.css'

export function PersonaBadge({ personaId: id }: { personaId: string }): ReactNode {
  const name = useQuery('personas.get', { id }, ['personas']).data?.name
  return (
    name && (
      <a className={styles.badge} href={hrefOf({ screen: 'personas', id })}>
        <Avatar id={id} name={name} small />
        {name}
      </a>
    )
  )
}
