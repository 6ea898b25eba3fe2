/** A PNG of one printed line, 1500 by 500 pixels. */
export async function pictureOf(page, text) {
  const base64 = await page.evaluate((line) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1500, height: 500 })
    const pen = canvas.getContext('2d')
    pen.fillStyle = 'white'
    pen.fillRect(0, 0, 1500, 500)
    Object.assign(pen, { fillStyle: 'black', font: '48px sans-serif' }).fillText(line, 60, 250)
    return canvas.toDataURL().split(',')[1]
  }, text)
  return Buffer.from(base64, 'base64')
}
