import { loadSharp } from '@dsh-image/core-image'
import { type Canvas, toCanvas } from '../canvas.ts'

export interface TextStyle {
  /** In pixels. */
  fontSize: number
  maxWidth: number
  colour: 'black' | 'white'
}

/** The text on a clear ground, cut to its ink, in the machine's own fonts. */
export async function renderText(text: string, { fontSize, maxWidth, colour }: TextStyle): Promise<Canvas> {
  const sharp = await loadSharp()
  // Pango reads markup.
  const escaped = text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)
  // Otherwise Han characters may take their Japanese forms.
  const language = /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text) ? 'ja' : 'zh-cn'
  const lang = /\p{sc=Han}/u.test(text) ? ` lang="${language}"` : ''
  const markup = `<span foreground="${colour}" insert_hyphens="false"${lang}>${escaped}</span>`
  const font = `sans-serif bold ${fontSize}px`
  return toCanvas(sharp({ text: { text: markup, font, width: Math.floor(maxWidth), wrap: 'word-char', rgba: true } }))
}

const PROBE: TextStyle = { fontSize: 24, maxWidth: 200, colour: 'black' }
// No font has these. A box for a character beyond U+FFFF holds six digits, not four.
const UNASSIGNED = { short: '\u0378', long: '\u{50000}' }

/** The characters that no installed font has. Pango draws each as a box around its number, so the box gives it away. */
export async function missingGlyphs(text: string): Promise<string[]> {
  const frameOf = async (character: string) => {
    const { width, height, data } = await renderText(character, PROBE)
    return [width, height, ...data.subarray(0, width * 4)].join()
  }
  const characters = [...new Set(text.match(/(?![\0-\xff\p{Default_Ignorable_Code_Point}])[\p{L}\p{N}\p{So}\p{Cn}]/gu))]
  if (characters.length === 0) return []
  const boxes = await Promise.all(Object.values(UNASSIGNED).map(frameOf))
  const missing: string[] = []
  for (const character of characters) if (boxes.includes(await frameOf(character))) missing.push(character)
  return missing
}
