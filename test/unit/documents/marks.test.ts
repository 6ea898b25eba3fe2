import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { writeRuns } from '#documents/readers/marks/runs.ts'
import { separateStruck } from '#documents/readers/marks/struck.ts'
import { makeDocx, makeOdf, makePptx, makeXlsx, paragraph, run, withFiles, withParts } from '#test/support/office.ts'
import { contentOf, linesOf } from '../support/read.ts'

const slideOf = (body) =>
  withFiles(makePptx([{ title: '', body: '' }]), {
    'ppt/slides/0.xml': `<p:sld><p:sp><a:p>${body}</a:p></p:sp></p:sld>`,
  })
const rtfOf = (body) =>
  String.raw`{\rtf1{\fonttbl{\f0 Arial;}{\f1\fcharset2{\*\panose 05}Symbol;}{\f2\fcharset2 Wingdings;}{\f3 ZapfDingbats;}}${body}\par}`
const ODF_STYLES = Object.entries({
  struck: 'style:text-line-through-style="solid"',
  up: 'style:text-position="super 58%"',
  down: 'style:text-position="-25% 58%"',
  Symbol: 'style:font-name="Symbol1"',
  ZapfDingbats: 'fo:font-family="ITC Zapf Dingbats"',
  Wingdings: 'fo:font-family="Wingdings"',
})
  .map(
    ([name, set]) =>
      `<style:style style:name="base-${name}" style:family="text"><style:text-properties ${set}/></style:style><style:style style:name="${name}" style:family="text" style:parent-style-name="base-${name}"/>`,
  )
  .concat('<style:font-face style:name="Symbol1" svg:font-family="Symbol"/>')
  .join('')
const odtOf = (body) => makeOdf('text', body, ODF_STYLES)

/** By format: how to write one run of text with a look, and a file of such runs. */
const FORMATS = {
  docx: [
    (text, look) =>
      `<w:r><w:rPr>${{ struck: '<w:rStyle w:val="gone"/>', up: '<w:vertAlign w:val="superscript"/>', down: '<w:vertAlign w:val="subscript"/>' }[look] ?? `<w:strike w:val="0"/><w:rFonts w:ascii="${look}"/>`}</w:rPr><w:t>${text}</w:t></w:r>`,
    (runs) => makeDocx(paragraph(runs), { styles: '<w:style w:styleId="gone"><w:rPr><w:dstrike/></w:rPr></w:style>' }),
  ],
  pptx: [
    (text, look) =>
      `<a:r><a:rPr ${{ struck: 'strike="sngStrike"', up: 'baseline="30000"', down: 'baseline="-25000"' }[look] ?? 'strike="noStrike"'}><a:latin typeface="${look}"/></a:rPr><a:t>${text}</a:t></a:r>`,
    slideOf,
  ],
  xlsx: [
    (text, look) =>
      `<r><rPr>${{ struck: '<strike/>', up: '<vertAlign val="superscript"/>', down: '<vertAlign val="subscript"/>' }[look] ?? `<rFont val="${look}"/>`}</rPr><t>${text}</t></r>`,
    (runs) => makeXlsx([[`</t>${runs}<t>`]]),
  ],
  odt: [
    (text, look) => `<text:span text:style-name="${look}">${text}</text:span>`,
    (runs) => odtOf(`<text:p>${runs}</text:p>`),
  ],
  rtf: [
    (text, look) =>
      `{${{ struck: '\\strike', up: '\\super', down: '\\sub', Symbol: '\\f1', Wingdings: '\\f2', ZapfDingbats: '\\f3' }[look] ?? '\\f0'} ${text.replace(/[\xa0-\xff]/g, (letter) => `\\'${letter.charCodeAt(0).toString(16)}`)}}`,
    rtfOf,
  ],
  html: [
    (text, look) => `<span class="a ${look}">${text}</span>`,
    (runs) =>
      `<style>/* x */ p .struck{text-decoration:line-through}.a:hover,li .a{text-decoration:line-through}span.up{vertical-align:super}.down{vertical-align:sub}.Symbol{font-family:Symbol}.ZapfDingbats{font:9pt Zapf Dingbats}.Wingdings{font-family:"Wingdings"}</style><p>${runs}</p>`,
  ],
  md: [
    (text, look) =>
      ({ struck: `~~${text}~~`, up: `<sup>${text}</sup>`, down: `<sub>${text}</sub>` })[look] ??
      `<font face="${look}">${text}</font>`,
    (runs) => runs,
  ],
}

describe.each(Object.entries(FORMATS))('%s', (format, [runOf, fileOf]) => {
  const fileWith = (source) =>
    fileOf(
      Array.from(source.matchAll(/\{(\w+) ([^}]*)\}|[^{]+/g), ([plain, look = 'Arial', text = plain]) =>
        runOf(text, look),
      ).join(''),
    )

  test.each([
    [
      'The fee is {struck £120} £135, and dogs are {struck not} welcome {struck today}.',
      'The fee is £135, and dogs are welcome.',
    ],
    [
      'Use 3 × 10{up -}{up 4} g of H{down 2}O on 20 m{up 2} by the 21{up st}.',
      'Use 3 × 10⁻⁴ g of H₂O on 20 m² by the 21st.',
    ],
    ['It cost $7,200{up 3} when V{down max} was x{up 0.5}.', 'It cost $7,200³ when V_max was x^0.5.'],
    ['Add 1{up 1}/{down 2} cups to a 2{up 7}/{down 16} inch tin.', 'Add 1½ cups to a 2 7/16 inch tin.'],
    ['Give 40 {Symbol m}g if {Symbol £} 5 kg.', 'Give 40 μg if ≤ 5 kg.'],
    ['At 20{up o}C: {ZapfDingbats 4} tea {ZapfDingbats 8} jam', 'At 20°C: ✔ tea ✘ jam'],
    ['Smoker: {Wingdings ¨} yes {Wingdings þ} no', 'Smoker: ☐ yes ☑ no'],
  ])('%s', async (source, text) => expect(await linesOf(`a.${format}`, fileWith(source))).toEqual([text]))

  test('struck text is kept for the viewer, and told of', async () => {
    const { blocks, warnings } = await contentOf(`a.${format}`, fileWith('Rent is {struck 900} 975'))
    expect(blocks.flatMap(({ struck = [] }) => struck.map(({ text }) => text))).toEqual(['900'])
    expect(warnings).toEqual([expect.stringContaining('struck-out')])
  })
})

test('whatever is struck, the rest stands in its order and the struck words are kept', () =>
  fc.assert(
    fc.property(fc.array(fc.record({ text: fc.stringMatching(/^[a-c .\n]{0,6}$/), struck: fc.boolean() })), (runs) => {
      const letters = (parts) => parts.map(({ text }) => text.replace(/\s/g, '')).join('')
      const { text, struck = [] } = separateStruck(writeRuns(runs))
      expect(letters([{ text }])).toBe(letters(runs.filter((part) => !part.struck)))
      expect(letters(struck)).toBe(letters(runs.filter((part) => part.struck)))
      expect(struck.every(({ at }) => at <= text.length)).toBe(true)
    }),
    { seed: 1 },
  ))

const term = (text) => `<m:r><m:t>${text}</m:t></m:r>`
const OFFICE_HALF = `<m:oMath><m:f><m:num>${term(1)}</m:num><m:den>${term(2)}</m:den></m:f></m:oMath>`
const MATH_HALF =
  '<math><semantics><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>1 over 2</annotation></semantics></math>'
const field = (settings, code = '') =>
  `<w:r><w:fldChar w:fldCharType="begin">${settings && `<w:ffData>${settings}</w:ffData>`}</w:fldChar></w:r><w:r><w:instrText>${code}</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`
const docxOf = (...parts) =>
  makeDocx(paragraph(parts.map((part) => (part.startsWith('<') ? part : run(part))).join('')))
const onSlide = (text) => `<a:r><a:t>${text}</a:t></a:r>`

test.each([
  ['a.docx', docxOf('Take ', OFFICE_HALF, ' tablet')],
  ['field.docx', docxOf('Take ', field('', String.raw` EQ \f(1,2) `), ' tablet')],
  ['simple.docx', docxOf('Take ', String.raw`<w:fldSimple w:instr="EQ \f(1,2)"/>`, ' tablet')],
  ['a.pptx', slideOf(`${onSlide('Take ')}<a14:m>${OFFICE_HALF}</a14:m>${onSlide(' tablet')}`)],
  [
    'a.rtf',
    rtfOf(
      String.raw`Take {\mmath{\*\moMath{\mf{\mfPr{\mtype lin}}{\mnum{\mr 1}}{\mden{\i{\mr 2}}}}}{\mmathPict{\pict 00}}} tablet`,
    ),
  ],
  [
    'a.odt',
    withFiles(odtOf('<text:p>Take <draw:frame><draw:object xlink:href="./Object 1"/></draw:frame> tablet</text:p>'), {
      'Object 1/content.xml': MATH_HALF,
    }),
  ],
  ['a.html', `<p>Take ${MATH_HALF}<span class="katex-html">21</span> tablet`],
  ['a.md', String.raw`Take $\frac{1}{2}$ tablet`],
])('a fraction in %s', async (name, file) => expect(await linesOf(name, file)).toEqual(['Take ½ tablet']))

test('an equation is written on one line, with brackets where they are needed', async () => {
  const square = `<m:sSup><m:e>${term('𝑏')}</m:e><m:sup>${term(2)}</m:sup></m:sSup>`
  const office = `<m:oMath>${term('x=')}<m:f><m:num>${term('b+')}<m:rad><m:deg/><m:e>${square}${term('-c')}</m:e></m:rad></m:num><m:den>${term('2a')}</m:den></m:f></m:oMath>`
  const math =
    '<math><mi>x</mi><mo>=</mo><mfrac><mrow><mi>b</mi><mo>+</mo><msqrt><msup><mi>b</mi><mn>2</mn></msup><mo>-</mo><mi>c</mi></msqrt></mrow><mrow><mn>2</mn><mi>a</mi></mrow></mfrac></math>'
  expect(await linesOf('a.docx', docxOf(office))).toEqual(['x=(b+√(b²-c))/(2a)'])
  expect(await linesOf('a.html', `<p>${math}`)).toEqual(['x=(b+√(b²-c))/(2a)'])
})

test('LaTeX in Markdown is told from prices, and stays as typed if it is unknown', async () => {
  const typed = String.raw`Pay $5-$10 or $7 for $2*3*4$ at $10^{-3}$ of $\mine{x}$ and $$\sqrt{a_1+b}$$`
  expect(await linesOf('a.md', typed)).toEqual([
    String.raw`Pay $5-$10 or $7 for 2∗3∗4 at 10⁻³ of $\mine{x}$ and √(a₁+b)`,
  ])
})

const rtfField = (settings) => String.raw`{\field{\*\fldinst FORM{\*\formfield{${settings}}}}{\fldrslt}}`

test.each([
  [
    'a.docx',
    docxOf(
      field('<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>'),
      'Post',
      field('<w:checkBox><w:checked/></w:checkBox>'),
      'Phone ',
      field('<w:ddList><w:result w:val="1"/><w:listEntry w:val="North"/><w:listEntry w:val="South"/></w:ddList>'),
      `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run('Pick one')}</w:sdtContent></w:sdt>`,
    ),
  ],
  [
    'a.rtf',
    rtfOf(
      `${rtfField('\\fftype1\\ffres0\\ffdefres1')}Post${rtfField('\\fftype1\\ffres25\\ffdefres1')}Phone ${rtfField('\\fftype2\\ffres1{\\*\\ffl North}{\\*\\ffl South}')}`,
    ),
  ],
  [
    'a.odt',
    odtOf(`<office:forms><form:checkbox form:id="a" form:label="Phone" form:current-state="checked"/><form:listbox form:id="b"><form:option form:label="North"/><form:option form:label="South" form:current-selected="true"/></form:listbox></office:forms>
    <text:p><field:fieldmark field:type="x.FORMCHECKBOX"/>Post<draw:control draw:control="a"/><draw:control draw:control="b"/></text:p>`),
  ],
  [
    'a.html',
    '<p><input type=radio>Post<input type=radio checked>Phone<select><option>North<option selected>South</select><input type=password value=x><input type=hidden value=y>',
  ],
])('ticks and choices in %s', async (name, file) => expect(await linesOf(name, file)).toEqual(['☐ Post ☑ Phone South']))

test('a checklist keeps its ticks', async () => {
  expect(await linesOf('a.md', '- [x] Milk\n- [ ] Eggs `[x]`')).toEqual(['☑ Milk', '☐ Eggs [x]'])
  expect(await linesOf('a.txt', '✓ Milk\n□ Eggs')).toEqual(['✓ Milk', '□ Eggs'])
  expect(
    await linesOf(
      'a.pptx',
      slideOf(`<a:pPr><a:buFont typeface="Wingdings"/><a:buChar char="þ"/></a:pPr>${onSlide('Milk')}`),
    ),
  ).toEqual(['☑ Milk'])
})

test('a symbol that was copied without its font is still read beside a figure', async () =>
  expect(await linesOf('a.txt', '\uf0b7 Give 25 \uf06dg')).toEqual(['Give 25 μg']))

test.each([
  ['a.rtf', rtfOf(String.raw`It cost 40{\super\chftn}{\footnote\pard{\super\chftn} Before tax.} in all.`)],
  [
    'a.odt',
    odtOf(
      '<text:p>It cost 40<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Before tax.</text:p></text:note-body></text:note> in all.</text:p>',
    ),
  ],
  ['a.md', 'It cost 40[^1] in all.\n\n[^1]: Before tax.'],
  ['a.html', '<p>It cost 40<a href="#n"><sup>1</sup></a> in all.<p id=n>Note 1: Before tax.'],
])('a footnote in %s is no digit', async (name, file) =>
  expect(await linesOf(name, file)).toEqual(['It cost 40 [note 1] in all.', 'Note 1: Before tax.']),
)

const box = `<w:txbxContent>${paragraph('Ring 555 0199')}</w:txbxContent>`

test.each([
  [
    'a.docx',
    docxOf(
      `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
      '12 nurses',
    ),
  ],
  [
    'art.docx',
    docxOf('<w:r><w:pict><v:shape><v:textpath string="Ring 555 0199"/></v:shape></w:pict></w:r>', '12 nurses'),
  ],
  [
    'a.rtf',
    rtfOf(String.raw`{\shp{\*\shpinst{\sp{\sn x}{\sv 1}}{\shptxt Ring 555 0199\par}}{\shprslt Ring}}12 nurses`),
  ],
  ['art.rtf', rtfOf(String.raw`{\shp{\*\shpinst{\sp{\sn gtextUNICODE}{\sv Ring 555 0199}}}}12 nurses`)],
  [
    'a.odt',
    odtOf(
      '<text:p><draw:frame><draw:text-box><text:p>Ring 555 0199</text:p></draw:text-box></draw:frame>12 nurses</text:p>',
    ),
  ],
  ['a.html', '<div>1<span style="float: left"><p>Ring 555 0199</p></span>2 nurses</div>'],
  [
    'a.xlsx',
    withParts(makeXlsx([['12 nurses']]), 'xl/sheet.xml', {
      drawing: `<xdr:sp><a:p>${onSlide('Ring 555 0199')}</a:p></xdr:sp>`,
    }),
  ],
])('a text box or WordArt in %s stands by itself', async (name, file) =>
  expect(await linesOf(name, file)).toEqual(['12 nurses', 'Ring 555 0199']),
)

test('SmartArt is read in the order in which it is shown', async () => {
  const point = (id, text) => `<dgm:pt modelId="${id}"><dgm:t><a:p>${onSlide(text)}</a:p></dgm:t></dgm:pt>`
  const link = (id, place) => `<dgm:cxn srcId="0" destId="${id}" srcOrd="${place}"/>`
  const diagramData = point(1, 'Appeal') + point(2, 'Complain') + point(0, '') + link(1, 1) + link(2, 0)
  const docx = withParts(docxOf('<w:r><dgm:relIds r:dm="diagramData"/></w:r>'), 'word/document.xml', { diagramData })
  expect(await linesOf('a.docx', docx)).toEqual(['Complain', 'Appeal'])
  const pptx = withParts(slideOf(''), 'ppt/slides/0.xml', { diagramData })
  const xlsx = withParts(withParts(makeXlsx([]), 'xl/sheet.xml', { drawing: '' }), 'added/drawing.xml', { diagramData })
  expect(await linesOf('a.pptx', pptx)).toEqual(['Complain', 'Appeal'])
  expect(await linesOf('a.xlsx', xlsx)).toEqual(['Complain', 'Appeal'])
})

const REMARK = 'Too short. Ask Bo.'

test.each([
  [
    'a.docx',
    withParts(
      docxOf(
        'Pay in ',
        '<w:commentRangeStart w:id="7"/>',
        'ten days',
        '<w:commentRangeEnd w:id="7"/><w:r><w:commentReference w:id="7"/></w:r>',
        '.',
      ),
      'word/document.xml',
      { comments: `<w:comment w:id="7" w:author="Ines">${paragraph(REMARK)}</w:comment>` },
    ),
    ' on “ten days”',
  ],
  [
    'a.odt',
    odtOf(
      `<text:p>Pay in <office:annotation office:name="n"><dc:creator>Ines</dc:creator><text:p>${REMARK}</text:p></office:annotation>ten days<office:annotation-end office:name="n"/>.</text:p>`,
    ),
    ' on “ten days”',
  ],
  [
    'a.rtf',
    rtfOf(
      String.raw`Pay in {\*\atrfstart 0}ten days{\*\atrfend 0}{\*\atnauthor Ines}\chatn{\*\annotation{\*\atnref 0}${REMARK}}.`,
    ),
    ' on “ten days”',
  ],
  [
    'a.pptx',
    withParts(
      withParts(slideOf(onSlide('Pay in ten days.')), 'ppt/slides/0.xml', {
        comments: `<p:cm authorId="3"><p:text>${REMARK}</p:text></p:cm>`,
      }),
      'ppt/presentation.xml',
      { commentAuthors: '<p:cmAuthor id="3" name="Ines"/>' },
    ),
    '',
  ],
])('each sentence of a comment in %s is labelled', async (name, file, about) =>
  expect(await linesOf(name, file)).toEqual([
    'Pay in ten days.',
    `Comment by Ines${about}: Too short.\nComment by Ines: Ask Bo.`,
  ]),
)

test('a comment with no place in the text is still read', async () => {
  const comments = `<w:comment w:id="7" w:author="Bo">${paragraph('Agreed.')}</w:comment>`
  expect(await linesOf('a.docx', makeDocx(paragraph('Pay.'), { comments }))).toEqual(['Pay.', 'Comment by Bo: Agreed.'])
})

const moved = (text, position, size) =>
  `<w:r><w:rPr><w:position w:val="${position}"/><w:sz w:val="${size}"/></w:rPr><w:t>${text}</w:t></w:r>`

test.each([
  ['a.docx', docxOf(moved('T', -12, 90), 'ake 10', moved(5, 4, 14), ' B', moved(12, '-2pt', 14)), 'Take 10⁵ B₁₂'],
  ['a.docx', docxOf(OFFICE_HALF.replaceAll('<m:t>', '<w:rPr><w:strike/></w:rPr><m:t>'), ' one'), 'one'],
  ['a.docx', docxOf('Done ', '<w:r><w16se:symEx w16se:char="2705"/></w:r>'), 'Done ✅'],
  ['a.odt', odtOf('<text:p>12<draw:frame><svg:title>3 logos</svg:title></draw:frame> men</text:p>'), '12 men'],
  ['a.rtf', rtfOf(String.raw`12\emspace 30`), '12 30'],
  ['a.html', '<p>10<i style="position:relative;top:-.5em;font-size:75%">6</i>', '10⁶'],
  ['a.html', '<div style="vertical-align:top;font-size:8px">12</div>', '12'],
  ['a.html', '<pre>x<sup>2</sup> <del>old</del> new</pre>', 'x² new'],
  [
    'a.html',
    '<style>[data-old],.done>*{text-decoration:line-through}</style><p class=done>a <b data-old>b</b><i>c',
    'a',
  ],
  ['a.html', '<style>#k{text-decoration:none}b{text-decoration:line-through}</style><b id=k>a</b> <b>b</b>', 'a'],
  ['a.html', '<style>@media print{i{color:red}b{text-decoration:line-through}}</style><b>a</b>', 'a'],
  ['a.html', '<style>.row{display:flex}</style><div class=row><b>12</b><b>3<i>0</i></b></div>', '12 30'],
  ['a.html', '<p><b style="float:left">T</b>ea 4<b style="float:right">30</b>', 'Tea 4 30'],
  ['a.html', '<del><table><tr><th>A<th>B<tr><td>1<td>2</table></del>Gone', 'Gone'],
  ['a.html', '<input value=Oslo><datalist><option>Bergen</datalist><textarea>12</textarea>30', 'Oslo 12 30'],
  ['a.html', '<math><mfrac><mn>1</mn><mn>10</mn></mfrac><mi>x</mi></math>', '1/10 x'],
  ['a.html', '<math><mmultiscripts><mi>C</mi><mprescripts></mprescripts><none></none><mn>14</mn></math>', '¹⁴C'],
])('a rarer way to set a mark in %s (%#)', async (name, file, text) =>
  expect(await linesOf(name, file)).toEqual([text]),
)

test('a cell that is merged down a slide’s table is in each of its rows', async () => {
  const cell = (text, merge = '') => `<a:tc ${merge}><a:p>${onSlide(text)}</a:p></a:tc>`
  const rows = [
    cell('Day') + cell('Job'),
    cell('Mon', 'rowSpan="2"') + cell('Dig'),
    cell('', 'vMerge="1"') + cell('Sow'),
  ]
  const table = `<a:tbl><a:tblPr firstRow="1"/><a:tr>${rows.join('</a:tr><a:tr>')}</a:tr></a:tbl>`
  expect(await linesOf('a.pptx', withFiles(slideOf(''), { 'ppt/slides/0.xml': table }))).toEqual([
    'Day: Mon; Job: Dig',
    'Day: Mon; Job: Sow',
  ])
})
