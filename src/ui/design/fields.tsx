import { ChevronDown, Search } from 'lucide-react'
import { type ComponentProps, type ReactNode, useId } from 'react'
import { classNames } from './class-names.ts'
import styles from './fields.module.css'

interface Labelled {
  label: string
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean
  hint?: ReactNode
  className?: string
}

type FieldProps<Tag extends 'input' | 'textarea' | 'select', Value = string> = Labelled &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & { value: Value; onChange: (value: Value) => void }

interface ControlProps {
  id: string
  className?: string
  'aria-describedby'?: string
}

function Field(props: Labelled & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { label, hideLabel, hint, className, children } = props
  const id = useId()
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <div className={styles.box}>
        {children({ id, className: styles.control, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      </div>
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  )
}

export function TextField({ label, hideLabel, hint, className, onChange, ...rest }: FieldProps<'input'>): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, className }}>
      {(control) => (
        <>
          {rest.type === 'search' && <Search className={styles.leading} />}
          <input
            dir="auto"
            autoComplete="off"
            {...control}
            {...rest}
            onChange={(event) => onChange(event.target.value)}
          />
        </>
      )}
    </Field>
  )
}

/** Its label is also its placeholder. */
export function SearchField(props: FieldProps<'input'>): ReactNode {
  return <TextField type="search" hideLabel placeholder={props.label} spellCheck={false} {...props} />
}

export function TextArea({ label, hideLabel, hint, className, onChange, ...rest }: FieldProps<'textarea'>): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, className }}>
      {(control) => (
        <textarea dir="auto" rows={4} {...control} {...rest} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  )
}

type SelectProps<Value> = FieldProps<'select', Value> & { options: readonly { value: Value; label: string }[] }

/** The browser's own list, which suits phones and screen readers best. */
export function Select<Value extends string | number>(props: SelectProps<Value>): ReactNode {
  const { label, hideLabel, hint, className, options, onChange, ...rest } = props

  function choose(index: number): void {
    const chosen = options[index]
    if (chosen) onChange(chosen.value)
  }

  return (
    <Field {...{ label, hideLabel, hint, className }}>
      {(control) => (
        <>
          <select {...control} {...rest} onChange={(event) => choose(event.target.selectedIndex)}>
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown className={styles.trailing} />
        </>
      )}
    </Field>
  )
}
