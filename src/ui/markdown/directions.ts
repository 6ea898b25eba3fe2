import type { Root } from 'mdast'

/** A remark plugin: each block runs in the direction of its own script, since an answer may quote several. */
export function ownDirections(): (tree: Root) => void {
  return ({ children }) => {
    for (const block of children) block.data = { ...block.data, hProperties: { dir: 'auto' } }
  }
}
