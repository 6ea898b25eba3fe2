import { CircleAlert, Info, type LucideIcon, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from './button.tsx'
import { classNames } from './class-names.ts'
import styles from './notes.module.css'

const ICONS = { neutral: Info, accent: Info, warning: TriangleAlert, danger: CircleAlert }

interface Toned {
  tone?: keyof typeof ICONS
  icon?: LucideIcon
  children: ReactNode
}

export function Notice({ tone = 'neutral', icon, actions, children }: Toned & { actions?: ReactNode }): ReactNode {
  const Icon = icon ?? ICONS[tone]
  return (
    <div className={classNames(styles.notice, styles[tone])} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon />
      <div className={styles.message}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  )
}

/** Shows nothing while there is no error. */
export function ErrorNote({ error, onRetry }: { error?: { message: string }; onRetry?: () => void }): ReactNode {
  if (!error) return null
  const retry = onRetry && (
    <Button size="small" onClick={() => onRetry()}>
      Retry
    </Button>
  )
  return (
    <Notice tone="danger" actions={retry}>
      {error.message}
    </Notice>
  )
}

export function Badge({ tone = 'neutral', icon: Icon, children }: Toned): ReactNode {
  return (
    <span className={classNames(styles.badge, styles[tone])}>
      {Icon && <Icon size={13} />}
      {children}
    </span>
  )
}

interface EmptyStateProps {
  icon: LucideIcon
  title: string
  /** `h1` where it is the whole screen. */
  level?: 'h1' | 'h2'
  /** What to do next. */
  children?: ReactNode
  actions?: ReactNode
}

export function EmptyState({ icon: Icon, title, level: Level = 'h2', children, actions }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      <div className={styles.arch}>
        <Icon size={22} />
      </div>
      <Level>{title}</Level>
      {children && <p>{children}</p>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  )
}
