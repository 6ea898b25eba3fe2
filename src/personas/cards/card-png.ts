import { AlcoveError } from '#shared/errors.ts'
import { readPngText, withPngTexts } from './png.ts'

/** Versions 1 and 2 go in `chara`. Version 3 goes in `ccv3`, with a version 2 copy in `chara` for older readers. */
interface CardChunks {
  chara?: string
  ccv3?: string
}

/** The JSON of the card in a picture, if it holds one. */
export function cardInPng(png: Uint8Array<ArrayBuffer>): string | undefined {
  const base64 = readPngText(png, 'ccv3') ?? readPngText(png, 'chara')
  if (base64 === undefined) return undefined
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)))
  } catch (cause) {
    throw new AlcoveError('damaged-file', 'the card inside the picture is garbled', { cause })
  }
}

/** The picture with these cards and no other. */
export function pngWithCards(png: Uint8Array<ArrayBuffer>, { chara, ccv3 }: CardChunks): Blob {
  return withPngTexts(png, { chara: chara && toBase64(chara), ccv3: ccv3 && toBase64(ccv3) })
}

function toBase64(text: string): string {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''))
}
