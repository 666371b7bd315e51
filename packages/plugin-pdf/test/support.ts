import { launchBrowser } from '@dsh-image/testkit'

/** A PDF with one page for each content stream. F1 is Helvetica, F2 Chinese, and neither is embedded. */
export function writePdf(contents, { trailer = '', page = '', catalog = '', paper = '612 792' } = {}) {
  const descriptor =
    '<</Type/FontDescriptor/FontName/STSong-Light/Flags 6/FontBBox[0 -200 1000 900]/ItalicAngle 0/Ascent 880/Descent -120/StemV 80>>'
  const chinese = `<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>/FontDescriptor${descriptor}>>`
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/MediaBox[0 0 ${paper}]/Count ${contents.length}/Kids[${contents.map((_, index) => `${6 + 2 * index} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    `<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[${chinese}]>>`,
    streamOf(textAt(2, 5, 'Ada Lovelace'), '/Subtype/Form/BBox[0 0 100 20]/Resources<</Font<</F1 3 0 R>>>>'),
    ...contents.flatMap((content, index) => [
      `<</Type/Page/Parent 2 0 R/Resources<</Font<</F1 3 0 R/F2 4 0 R>>>>/Contents ${7 + 2 * index} 0 R${page}>>`,
      streamOf(content),
    ]),
  ]
  let file = '%PDF-1.7\n'
  const offsets = objects.map((object, index) => {
    const offset = file.length
    file += `${index + 1} 0 obj\n${object}\nendobj\n`
    return `${String(offset).padStart(10, '0')} 00000 n \n`
  })
  const size = objects.length + 1
  const table = `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}`
  return Buffer.from(
    `${file}${table}trailer\n<</Size ${size}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`,
  )
}

const streamOf = (content, more = '') => `<</Length ${content.length}${more}>>\nstream\n${content}\nendstream`

export const textAt = (x, y, text) => `BT /F1 12 Tf ${x} ${y} Td (${text}) Tj ET\n`

/** For the `page` option: a form field that holds "Ada Lovelace". */
export const FILLED_FIELD = '/Annots[<</Type/Annot/Subtype/Widget/FT/Tx/F 4/Rect[200 695 300 715]/AP<</N 5 0 R>>>>]'

export const BAR_CHART = 'q 0.2 0.4 0.9 rg 100 300 60 200 re f 180 300 60 120 re f Q\n'

/** A picture over the whole page. */
export const scanOf = (shade) => `q 612 0 0 792 0 0 cm BI /W 2 /H 1 /BPC 8 /CS /G /F /AHx ID ${shade}ff> EI Q\n`

/** Each HTML page as Chromium prints it. */
export async function printPdfs(...pages) {
  const browser = await launchBrowser()
  try {
    const tab = await browser.newPage()
    const files = []
    for (const html of pages) {
      await tab.setContent(html)
      files.push(await tab.pdf({ printBackground: true, margin: { top: 50, bottom: 50, left: 50, right: 50 } }))
    }
    return files
  } finally {
    await browser.close()
  }
}
