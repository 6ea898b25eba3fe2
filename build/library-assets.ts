import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type { Plugin } from 'vite'

/** Ships the files that pdf.js and Tesseract fetch by name at run time, and would otherwise ask a CDN for. */
export function libraryAssets(): Plugin {
  return {
    name: 'alcove:library-assets',
    generateBundle() {
      for (const [fileName, path] of Object.entries({ ...pdfAssets(), ...ocrAssets() })) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(path) })
      }
    },
  }
}

function pdfAssets(): Record<string, string> {
  return Object.fromEntries(
    ['cmaps', 'iccs', 'standard_fonts', 'wasm'].flatMap((folder) =>
      readdirSync(inPackage('pdfjs-dist', folder))
        // QuickJS runs the scripts inside a PDF, which Alcove never does.
        .filter((name) => !/nowasm|quickjs/i.test(name))
        .map((name) => [`pdfjs/${folder}/${name}`, inPackage('pdfjs-dist', `${folder}/${name}`)]),
    ),
  )
}

function ocrAssets(): Record<string, string> {
  // The models need WebAssembly SIMD anyway, and only the LSTM engine is used: one of the six cores is enough.
  const core = 'tesseract-core-simd-lstm.wasm.js'
  return {
    'ocr/worker.min.js': inPackage('tesseract.js', 'dist/worker.min.js'),
    'ocr/eng.traineddata.gz': inPackage('@tesseract.js-data/eng', '4.0.0_best_int/eng.traineddata.gz'),
    [`ocr/${core}`]: inPackage('tesseract.js-core', core),
  }
}

function inPackage(name: string, path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), path)
}
