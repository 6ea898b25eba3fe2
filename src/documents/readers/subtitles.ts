import { DomUtils } from 'htmlparser2'
import { parseTextStream } from 'media-captions'
import { joinLines } from './join-lines.ts'
import { parseMarkup } from './markup.ts'
import { runsOf } from './statistics.ts'
import type { ReadContext } from './types.ts'

interface Line {
  text: string
  start: number
  end: number
  /** Who speaks. */
  voice?: string
}

const VOICE = /<v(?:\.[\w.-]+)? ([^<>\n]{1,100})>/
/** The times of single words, and the placing of a line on the screen. */
const CUE_MARK = /<\d[\d:.]*>|\{\\[^{}\n]*\}/g
/** Zoom, and subtitles for the deaf, write the speaker's name into the line. */
const NAMED = /^(\p{Lu}[\p{L}.' -]{0,40}): /u
const NEW_SPEAKER = /^(?:[-–—] ?\S|>>)/
/** A hyphen at the end is a speaker breaking off, not a word cut in two. */
const SENTENCE_END = /(?:(?<!\.\.|\b(?:Mrs?|Ms|Dr|St))\.|[!?。！？♪‐-])["'”’)\]]*$/
/** Automatic captions have no full stops, so their paragraphs end by the clock. */
const SECONDS = { paragraph: 30, pause: 5, adjoining: 0.05 }

export function readSrt(text: string, context: ReadContext): Promise<void> {
  // Files that were edited by hand have spaces on their empty lines, and none round the arrow.
  const lines = text.split('\n').map((line) => line.trim().replace(/(?<=\d)--> ?| ?-->(?=\d)/, ' --> '))
  return addCues(lines.join('\n'), 'srt', context)
}

export function readVtt(text: string, context: ReadContext): Promise<void> {
  return addCues(text.trimStart(), 'vtt', context)
}

/** Cues are cut to fit a screen, so they are joined into sentences again. Each keeps the time at which it begins. */
async function addCues(text: string, type: 'srt' | 'vtt', { content }: ReadContext): Promise<void> {
  const { cues } = await parseTextStream(lineByLine(`${text}\n\n`), { type })
  const lost = (text.match(/\d[ \t]*-->/g)?.length ?? 0) - cues.length
  if (lost > 0)
    content.warn(`${lost} of its subtitles could not be read, because of a faulty time or a missing empty line.`)
  const lines = cues.flatMap(linesOf).filter((line, at, all) => !isRolledOver(line, all[at - 1]))
  for (const run of runsOf(lines, goesOn)) {
    const said = joinLines(run.map((line) => line.text))
    const [{ voice, start } = { start: 0 }] = run
    content.add({ kind: 'paragraph', text: voice ? `${voice}: ${said}` : said, time: Math.floor(start) })
  }
}

/** The library's own `parseText` queues every line at once, and emptying a long queue can take time by its square. */
function lineByLine(text: string): ReadableStream<string> {
  const lines = text.split('\n').values()
  return new ReadableStream({
    pull(stream): void {
      const { done, value } = lines.next()
      if (done) stream.close()
      else stream.enqueue(value)
    },
  })
}

function linesOf({
  text,
  startTime: start,
  endTime: end,
}: {
  text: string
  startTime: number
  endTime: number
}): Line[] {
  let voice: string | undefined
  return text.split('\n').flatMap((marked) => {
    const [, speaker] = VOICE.exec(marked) ?? []
    const line = plainText(marked.replace(CUE_MARK, ''))
    const [label = '', name] = (!speaker && NAMED.exec(line)) || []
    voice = speaker ? plainText(speaker) : (name ?? voice)
    return line ? { text: line.slice(label.length), start, end, voice } : []
  })
}

function plainText(marked: string): string {
  return (/[<&]/.test(marked) ? DomUtils.textContent(parseMarkup(marked)) : marked).trim()
}

/** Live captions show each line again, above the next. */
function isRolledOver(line: Line, last: Line | undefined): boolean {
  return last?.text === line.text && last.voice === line.voice && line.start - last.end < SECONDS.adjoining
}

function goesOn(line: Line, last: Line, [first = last]: Line[]): boolean {
  const isOtherSpeaker = (line.voice ?? first.voice) !== first.voice || NEW_SPEAKER.test(line.text)
  if (isOtherSpeaker || SENTENCE_END.test(last.text.slice(-12))) return false
  return line.start - last.end < SECONDS.pause && Math.abs(line.start - first.start) < SECONDS.paragraph
}
