const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })
const BYTE_UNITS = ['bytes', 'KB', 'MB', 'GB', 'TB']

/** In the decimal units that download sizes are given in: "1.2 GB", "270 MB". */
export function formatBytes(bytes: number): string {
  let amount = bytes
  let unit = 0
  for (; amount >= 999.5 && unit < BYTE_UNITS.length - 1; unit++) amount /= 1000
  return `${amount.toLocaleString('en', { maximumFractionDigits: amount < 10 ? 1 : 0 })} ${BYTE_UNITS[unit]}`
}

export function formatDate(at: number): string {
  return DATE.format(at)
}

export function formatDateTime(at: number): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
}

/** "1 page", "1,200 pages". */
export function formatCount(count: number, one: string, many: string = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`
}

/** Rounded as one would say it: "under a minute", "about 6 minutes". */
export function formatWait(seconds: number): string {
  return seconds < 60 ? 'under a minute' : `about ${formatCount(Math.round(seconds / 60), 'minute')}`
}

export function formatShare(share: number): string {
  return share > 0 && share < 0.005 ? 'under 1%' : `${Math.round(share * 100)}%`
}
