interface Stored {
  name: string
  fileName?: string
  hash: string
  notebook?: boolean
}

/** The sample documents, each with the SHA-256 of its file in public/samples. */
export const SAMPLES: Record<string, string> = {
  'Sample pricing.md': '7b8e839125b69a403f25d9e99d5e8ec97eab229e9943b8a94d6c53379822e7a8',
  'Sample staff handbook.pdf': '640d0fd28e45b520a44a93188ac4c346bfe290cd1b3777b55efdf1f840efed67',
  'Sample tenancy notes.txt': 'a047b62b8d4e0d1d70e6285121a812a29b4765e258ef6dce03c84360ae055fd2',
}

/** By content as well as name, so that a file of the user's is never taken for one. */
export function isSample({ name, fileName = name, hash }: Stored): boolean {
  return SAMPLES[fileName] === hash
}

export function hasOwnFiles(documents: Stored[]): boolean {
  return documents.some((document) => !document.notebook && !isSample(document))
}
