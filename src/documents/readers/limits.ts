export const MEGABYTE = 1024 * 1024

export const LIMITS = {
  fileBytes: 200 * MEGABYTE,
  pages: 5000,
  /** What a zip expands to, the zips inside it included. Office files and e-books are zips too. */
  expandedBytes: 500 * MEGABYTE,
  zipEntries: 20_000,
  /** Of zips in zips, and of mails attached to mails. */
  nesting: 3,
}
