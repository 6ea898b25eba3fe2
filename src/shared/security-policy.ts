/**
 * Where the page may fetch models from. Under `alcove` the server mirrors them, so the page needs only its own
 * origin. On a static host the page goes to the hub itself.
 */
export type PolicyScope = 'own-origin' | 'model-hosts'

/** The hub, the hosts that it redirects large files to, and the host of WebLLM's compiled model libraries. */
const MODEL_HOSTS = [
  'https://huggingface.co',
  'https://*.huggingface.co',
  'https://*.hf.co',
  'https://raw.githubusercontent.com/mlc-ai/binary-mlc-llm-libs/',
]

/** The policy as a `<meta>` tag may carry it. */
export function contentSecurityPolicy(scope: PolicyScope): string {
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'", "'wasm-unsafe-eval'"],
    'worker-src': ["'self'"],
    'manifest-src': ["'self'"],
    // Component libraries and pdf.js write styles inline. A style cannot leak: it can fetch only images and fonts.
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'blob:', 'data:'],
    'font-src': ["'self'", 'data:'],
    'connect-src': ["'self'", 'blob:', 'data:', ...(scope === 'model-hosts' ? MODEL_HOSTS : [])],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
  }
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join('; ')
}

/** For every response, not just the page's: a worker takes its policy from its own script's headers. */
export function securityHeaders(scope: PolicyScope): Record<string, string> {
  return {
    'Content-Security-Policy': `${contentSecurityPolicy(scope)}; frame-ancestors 'none'`,
    // These two isolate the page, which WebAssembly threads need.
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
    // Otherwise the browser looks up the host of any link that it shows, before anyone clicks it.
    'X-DNS-Prefetch-Control': 'off',
  }
}
