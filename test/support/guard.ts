import type { BrowserContext } from '@playwright/test'

/** Notes every request to another origin, whether it was sent or the policy stopped it, and every uncaught error. */
export function guard(context: BrowserContext, url: string, problems: string[]): void {
  const { origin } = new URL(url)
  context.on('request', (request) => {
    const target = new URL(request.url())
    if (/^(http|ws)s?:$/.test(target.protocol) && target.origin !== origin) {
      problems.push(`Request to another origin: ${target.href}`)
    }
  })
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) problems.push(`Policy violation: ${message.text()}`)
  })
  context.on('weberror', (event) => problems.push(`Uncaught error: ${event.error().stack || event.error().message}`))
}
