import { expect, test } from 'vitest'
import { cardAsLine, cardAsMarkdown } from '#ui/markdown/card-markup.ts'

test.each([
  ['<div style="color: red">\n      <b>Mara </b>waves.<br>Come in.\n</div>', '**Mara** waves.  \nCome in.'],
  ['<style>p { color: red }</style><!-- for the model --><p>One</p><p>Two</p>', 'One\n\nTwo'],
  ['<center><img src="https://example.test/a.png" alt="A pier"></center>Hello', '![A pier]()\n\nHello'],
  ['<status>HP: 10\nMood: calm</status>', 'HP: 10  \nMood: calm'],
  ['<ul><li>Rope</li><li>Lamp</li></ul>', '- Rope\n\n- Lamp'],
])('a card’s HTML becomes Markdown: %s', (card, markdown) => {
  expect(cardAsMarkdown(card)).toBe(markdown)
})

test.each([
  '*She nods.* "Is 2 < 3 > 1?" <leans in close>',
  'Use `<div>` like so:\n\n```html\n  <div>\n  </div>\n```',
  'A quote keeps its \\<b> [1]',
])('what is no markup stays: %s', (text) => {
  expect(cardAsMarkdown(text)).toBe(text)
})

test.each([
  [
    '[{{char}}\'s nature= "dry", "kind"]\r\n[Looks= "tall"]\r\n<START>\r\n{{user}}: "Hi"',
    "Mara's nature: dry, kind. Looks: tall",
  ],
  ['[character("Mara"){Mind("dry" + "kind")\nAge("40")}]', 'character: Mara. Mind: dry, kind. Age: 40'],
  ['<p>**{{char}}** ferries {{user}} over.</p>{{// a note}}', 'Mara ferries you over.'],
  ['Says "aye" a lot.', 'Says "aye" a lot.'],
])('a description is one readable line: %s', (description, line) => {
  expect(cardAsLine(description, 'Mara')).toBe(line)
})
