/** pdf.js fetches these by name. Without them it loses CJK text and scanned pages. */
export function pdfAssets(baseUrl: string): Record<'cMapUrl' | 'standardFontDataUrl' | 'wasmUrl' | 'iccUrl', string> {
  const folder = `${baseUrl}pdfjs/`
  return {
    cMapUrl: `${folder}cmaps/`,
    standardFontDataUrl: `${folder}standard_fonts/`,
    wasmUrl: `${folder}wasm/`,
    iccUrl: `${folder}iccs/`,
  }
}
