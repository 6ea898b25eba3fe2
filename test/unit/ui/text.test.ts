import { expect, test } from 'vitest'
import { toCsv } from '#ui/chat/csv.ts'
import { answerAsMarkdown, chatAsMarkdown } from '#ui/history/chat-markdown.ts'
import { linkCitations } from '#ui/markdown/answer-marks.ts'
import { secured } from '#ui/pwa/offline-cache.ts'
import { locateQuote } from '#ui/source/locate-quote.ts'

const found = (pieces, quote) =>
  locateQuote(pieces, quote).map(({ piece, start, end }) => pieces[piece].slice(start, end))

test('a quote is found across line ends, hyphens and ligatures', () => {
  expect(found(['Intro. The ﬁnal inter-', 'preter runs. More.'], 'The final interpreter runs.')).toEqual([
    'The ﬁnal inter',
    'preter runs',
  ])
})

test('a row is found by its cells', () => {
  expect(found(['Plan', 'Seats', 'Starter', '300', 'Business', '300'], 'Plan: Business; Seats: 300').at(0)).toBe(
    'Business',
  )
})

test('CSV cells stay text', () => {
  expect(toCsv([['=1+1', '-5', 'say "hi"', '@x']])).toBe('\ufeff"\'=1+1","-5","say ""hi""","\'@x"\r\n')
})

test('only our own citation marks become links', () => {
  expect(linkCitations('A. [1] B \\[1\\] `a [1]` [9]', 1)).toBe('A.\u00a0[1](#citation-1) B \\[1\\] `a [1]` [9]')
})

test('an exported chat keeps the user’s text as text, and fetches no picture', () => {
  const messages = [
    { role: 'user', text: '# not a heading' },
    { role: 'assistant', text: '![x](http://example.test/x)' },
  ]
  expect(chatAsMarkdown({ title: '<b>' }, messages)).toBe(
    '# \\<b>\n\n## You\n\n\\# not a heading\n\n## Alcove\n\n\\![x](http://example.test/x)\n',
  )
})

test('the service worker adds a missing policy, and never replaces the server’s', () => {
  const policyOf = (headers) => secured(new Response('', { headers })).headers.get('Content-Security-Policy')
  expect([policyOf({ 'Content-Security-Policy': 'strict' }), policyOf({})]).toEqual([
    'strict',
    expect.stringContaining("default-src 'none'"),
  ])
})

test('a copied answer has its table, and the cells stay text', () => {
  const rows = [{ cells: ['Rope | twine', '£4\neach'], citation: 0 }, { cells: ['![x](y)', '-9'] }]
  const answer = { citations: [], table: { caption: 'Costs', columns: ['Item', 'Cost'], rows } }
  expect(answerAsMarkdown({ text: 'Two items.', answer }).split('\n')).toEqual([
    'Two items.',
    '',
    'Costs',
    '',
    '| Item | Cost |',
    '| --- | --- |',
    '| Rope \\| twine | £4 each [1] |',
    '| !\\[x\\](y) | \\-9 |',
  ])
})

test('a quote is found on a page that has struck words and line numbers within it', () => {
  const pieces = ['The fee was raised.', 'The fee is £40 £55 for', '12', 'adults who live here.']
  const marked = locateQuote(pieces, 'The fee is £55 for adults who live here.')
  expect(marked.map(({ piece, start, end }) => pieces[piece].slice(start, end))).toEqual([
    'The fee is',
    '55 for',
    'adults who live here',
  ])
})
