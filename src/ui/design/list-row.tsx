import type { ReactNode } from 'react'
import styles from './list-row.module.css'

interface ListRowProps {
  /** `div` in a VirtualList, which makes its own items. */
  as?: 'li' | 'div'
  leading?: ReactNode
  title: ReactNode
  detail?: ReactNode
  actions?: ReactNode
  /** Shown under the detail, such as a progress bar. */
  children?: ReactNode
}

/** One item of a CardList. */
export function ListRow({ as: Item = 'li', leading, title, detail, actions, children }: ListRowProps): ReactNode {
  return (
    <Item className={styles.row}>
      {leading}
      <div className={styles.text}>
        <div className={styles.title}>{title}</div>
        {detail && <div className={styles.detail}>{detail}</div>}
        {children}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </Item>
  )
}
