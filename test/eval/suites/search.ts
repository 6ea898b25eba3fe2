import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readSet } from '../data.ts'
import { withSearch } from '../driver.ts'
import { addLibrary } from '../library/add-library.ts'
import { eachCase, isChosen, mean, type Suite, share, shareOf } from '../suite.ts'

/** What describes the folder, needs a password or OCR, has only a word or two, or repeats one text for 872 pages. */
const LEFT_OUT = /ORIGIN|expected|password|scanned|japanese|arabic|handbook-long/

export default ((options, report) =>
  withSearch(options, async (driver) => {
    const folder = join(options.data, 'documents')
    await addLibrary(
      driver,
      readdirSync(folder).flatMap((name) => (LEFT_OUT.test(name) ? [] : join(folder, name))),
    )
    const cases = readSet('searches').filter((row) => isChosen(options, ...row))
    const searches = await eachCase('searches', cases.slice(0, options.limit), async ([, query = '', file = '']) => {
      const found = await driver.call('documents.search', { query, onlyRelevant: true })
      const names = found.map(({ documentName }) => documentName)
      const fits = names.map((name) => name.startsWith(file))
      const isOffTopic = file === 'none'
      if (options.misses && (fits.includes(false) || (!isOffTopic && names.length === 0)))
        console.error(`  "${query}" wants ${file}, got: ${names.join(', ')}`)
      return { isOffTopic, fits }
    })
    const onTopic = searches.filter(({ isOffTopic }) => !isOffTopic)
    const offTopic = searches.filter(({ isOffTopic }) => isOffTopic)
    report(
      shareOf('On topic: the first result is from the right file', onTopic, ({ fits }) => fits[0], { atLeast: 0.85 }),
    )
    report(
      share(
        'On topic: results that are from the right file',
        onTopic.flatMap(({ fits }) => fits),
        { atLeast: 0.85 },
      ),
    )
    report(
      mean(
        'On topic: results a search',
        onTopic.map(({ fits }) => fits.length),
      ),
    )
    report(shareOf('Off topic: there is no result', offTopic, ({ fits }) => fits.length === 0, { atLeast: 0.85 }))
  })) satisfies Suite
