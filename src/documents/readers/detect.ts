import { decodeText } from './decode-text.ts'
import { damagedError, drmError, fileError } from './failures.ts'
import type { Format } from './formats.ts'
import { openPackage } from './package.ts'
import type { Source } from './types.ts'

const IMAGE = /^(?:\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0\0\0\0)/s
const OLD_OFFICE = '\xd0\xcf\x11\xe0'
const BINARY_NAME = /\.(?:pdf|docx|pptx|xlsx|od[tsp]|epub|zip|png|jpe?g)$/i
const CODE_NAME =
  /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kts?|swift|scala|[ch](?:pp)?|cc|cs|php|sh|bash|zsh|ps1|sql|css|scss|lua|pl|r|dart|exs?|hs|vue|svelte|ya?ml|toml|ini|xml|tf)$/i
const UNREADABLE: [RegExp, string][] = [
  [/^(?:II\*\0|MM\0\*|.{4}ftyp(?:hei|mif|avi))/s, 'is a TIFF, HEIC or AVIF picture. Save it as PNG, JPEG or PDF.'],
  [/^.{60}BOOKMOBI/s, 'is a Kindle book. Convert it to EPUB.'],
  [/^(?:Rar!|7z\xbc\xaf|\p{Cc}\x8b)/u, 'is an archive other than a zip. Unpack it and add its files.'],
]
/** Kinds of text that tell what they are in their first lines. */
const SIGNED_TEXT: [Format, RegExp][] = [
  ['rtf', /^\s*\{\\rtf/],
  ['ics', /^\s*BEGIN:V(?:CALENDAR|EVENT)\b/i],
  ['vtt', /^\s*WEBVTT\b/],
  ['srt', /^\s*(?:\d+\s+)?\d+:\d\d:\d\d(?:[,.]\d+)? *--> *\d/],
  ['mbox', /^\s*From (?:.*\d:\d\d.*)?\n[\w-]+:/],
  ['ipynb', /^\s*\{\s*"(?:cells": *\[\s*\{\s*"(?:cell_type|attachments)|nbformat)"/],
]

/** Kinds of text that may hold any other, so that only their name tells. */
const NAMED_TEXT: [Format, RegExp][] = [
  ['ipynb', /\.ipynb$/i],
  ['markdown', /\.(?:md|markdown|mdx)$/i],
  ['code', CODE_NAME],
]

/** By content first. The name decides only between kinds of plain text. */
export async function detectFormat(source: Source): Promise<Format | 'zip'> {
  const { name, bytes, encoding } = source
  const head = String.fromCharCode(...bytes.subarray(0, 1024))
  if (head.startsWith('PK') && head.charCodeAt(2) <= 7) return kindOfZip(source)
  if (head.trimStart().startsWith('%PDF-') || (head.includes('%PDF-') && /\.pdf$/i.test(name))) return 'pdf'
  if (IMAGE.test(head)) return 'image'
  if (head.startsWith(OLD_OFFICE)) throw oldOfficeError(source)
  const advice = UNREADABLE.find(([signature]) => signature.test(head))?.[1]
  if (advice) throw fileError('unsupported-file', name, advice)
  const text = decodeText(bytes.subarray(0, 8192), encoding)
  const isBinary = (text.match(/[^\P{Cc}\s](?!\[)/gu)?.length ?? 0) > text.length / 40
  if (BINARY_NAME.test(name)) return mislabelled(name, isBinary ? undefined : kindOfText('', text))
  if (isBinary)
    throw fileError('unsupported-file', name, 'is not a kind of file that Alcove reads. Export it as PDF or text.')
  return kindOfText(name, text)
}

/** Plain text under a name such as ".pdf" is far more often a failed download than a document. */
function mislabelled(name: string, format: Format | undefined): Format {
  if (format === 'rtf' || format === 'mhtml') return format
  if (format !== 'html') throw damagedError(name)
  throw fileError(
    'damaged-file',
    name,
    'is really a web page, perhaps a sign-in or error page. Download it again, or rename it to end in .html.',
  )
}

function kindOfText(name: string, text: string): Format {
  const signed = SIGNED_TEXT.find(([, signature]) => signature.test(text))?.[0]
  if (signed) return signed
  if (/\.(?:srt|vtt)$/i.test(name) && text.includes('-->')) return 'srt'
  const headers = /^(?:[\w-]+:.*\n(?:[ \t].*\n)*){2,}/.exec(text)?.[0] ?? ''
  if (/\.mht(?:ml)?$/i.test(name) || (/multipart\/related/i.test(headers) && !/^to:/im.test(headers))) return 'mhtml'
  if (/\.eml$/i.test(name) || /^(?:received|message-id|mime-version):/im.test(headers)) return 'eml'
  const named = NAMED_TEXT.find(([, ending]) => ending.test(name))?.[0]
  if (named) return named
  if (
    /\.x?html?$/i.test(name) ||
    /^\s*(?:<\?xml[^>]*>\s*|<!--[\s\S]*?-->\s*)*<(?:!doctype html|html|head|body|table)\b/i.test(text)
  )
    return 'html'
  if (/\.(?:csv|tsv|tab)$/i.test(name)) return 'csv'
  return /\.(?:json[cl5]?|ndjson)$/i.test(name) || /^\s*(?:\[\s*)?\{\s*"/.test(text) ? 'json' : 'text'
}

async function kindOfZip(source: Source): Promise<Format | 'zip'> {
  const files = await openPackage(source)
  const declared = (await files.text('mimetype').catch(() => undefined)) ?? ''
  const hasTypes = files.has('[Content_Types].xml')
  if (files.has('META-INF/container.xml')) return 'epub'
  if (declared.includes('opendocument'))
    return declared.includes('spreadsheet') ? 'ods' : declared.includes('presentation') ? 'odp' : 'odt'
  if (hasTypes) {
    const format = (['docx', 'pptx', 'xlsx'] as const).find((kind) =>
      files.entries.some(({ path }) => path.startsWith({ docx: 'word/', pptx: 'ppt/', xlsx: 'xl/' }[kind])),
    )
    if (format) return format
  }
  if (hasTypes || files.has('Index/Document.iwa'))
    throw fileError('unsupported-file', source.name, 'is in a format that only its own app reads. Export it as PDF.')
  return 'zip'
}

function oldOfficeError({ name, bytes }: Source): Error {
  const names = new TextDecoder('utf-16le').decode(bytes.subarray(0, 2 ** 22))
  if (names.includes('DRMEncrypted')) return drmError(name)
  if (names.includes('EncryptedPackage'))
    return fileError(
      'locked-file',
      name,
      'is encrypted with a password. Open it in Office, save a copy without one, and add that.',
    )
  return fileError(
    'unsupported-file',
    name,
    'is in an old Office format (.doc, .xls, .ppt or .msg). Save it as .docx, .xlsx, .pptx, .eml or PDF.',
  )
}
