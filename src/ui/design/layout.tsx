import type { ComponentProps, ReactNode } from 'react'
import { classNames } from './class-names.ts'
import styles from './layout.module.css'

interface Headed {
  title: string
  description?: ReactNode
  actions?: ReactNode
  children?: ReactNode
}

/** A whole page, which scrolls. */
export function Screen({ children, ...heading }: Headed): ReactNode {
  return (
    <div className={styles.screen}>
      <div className={styles.column}>
        <Heading level="h1" {...heading} />
        {children}
      </div>
    </div>
  )
}

export function Section({ children, ...heading }: Headed): ReactNode {
  return (
    <section className={styles.section}>
      <Heading level="h2" {...heading} />
      {children}
    </section>
  )
}

function Heading({ level: Level, title, description, actions }: Headed & { level: 'h1' | 'h2' }): ReactNode {
  return (
    <div className={styles.heading}>
      <div className={styles.titles}>
        <Level>{title}</Level>
        {description && <p className="muted">{description}</p>}
      </div>
      {actions && <Row>{actions}</Row>}
    </div>
  )
}

/** A bordered box. Each child is a padded row, with a rule between them. */
export function Card({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classNames(styles.card, className)} {...rest} />
}

/** A Card whose rows are `li` elements. */
export function CardList({ className, ...rest }: ComponentProps<'ul'>): ReactNode {
  return <ul className={classNames(styles.card, className)} {...rest} />
}

/** Side by side, wrapping when there is no room. */
export function Row({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classNames(styles.row, className)} {...rest} />
}

export function Stack({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classNames(styles.stack, className)} {...rest} />
}
