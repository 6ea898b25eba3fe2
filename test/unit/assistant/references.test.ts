import { expect, test } from 'vitest'
import { referencesIn } from '#assistant/evidence/facts/references.ts'

test.each([
  ['Quote HV-0932 and invoice INV2142.', ['HV-0932', 'INV2142']],
  ['my student number is 20418833', ['20418833']],
  ['Account no. 55102, ref: 88-120', ['55102', '88-120']],
  ['Ring 01632 960418, or my mobile number is 07700900123.', []],
  ['The price is 125000 for a 28kW boiler at LS2 9JT.', []],
])('the references in %j', (text, references) => {
  expect(referencesIn(text)).toEqual(references)
})
