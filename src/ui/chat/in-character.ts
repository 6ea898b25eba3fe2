import { type Context, createContext } from 'react'

/** Whether the answers below are a persona's, and so may hold its card's markup. */
export const InCharacter: Context<boolean> = createContext(false)
