import { type ReactNode, useEffect, useState } from 'react'
import { classNames } from '../design/class-names.ts'
import { useQuery } from '../state/use-query.ts'
import styles from './personas.module.css'

export function Avatar({ id, name, small }: { id: string; name: string; small?: boolean }): ReactNode {
  const picture = useQuery('personas.picture', { id }, ['personaFiles']).data
  const [url, setUrl] = useState<string>()
  useEffect(() => {
    if (!picture) return
    const made = URL.createObjectURL(picture)
    setUrl(made)
    return () => URL.revokeObjectURL(made)
  }, [picture])
  const className = classNames(styles.avatar, small && styles.small)
  return picture && url ? (
    <img className={className} src={url} alt="" />
  ) : (
    <span className={className} aria-hidden>
      {[...name.replace(/^the /i, '')][0]?.toUpperCase()}
    </span>
  )
}
