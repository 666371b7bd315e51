import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { heap, malloc, pdfium } from './engine.ts'

// By Windows charset number: the language for fontconfig, and the font that Windows has for it.
const CHARSETS: Record<number, [string, string]> = {
  128: ['ja', 'msgothic.ttc'],
  129: ['ko', 'malgun.ttf'],
  134: ['zh-cn', 'msyh.ttc'],
  136: ['zh-tw', 'msjh.ttc'],
}
const MAC_FONTS = ['/System/Library/Fonts/Supplemental/Arial Unicode.ttf', '/System/Library/Fonts/Hiragino Sans GB.ttc']
const FONTCONFIG_TIMEOUT_MS = 5000

function findFont([language, onWindows]: [string, string]): string | undefined {
  if (process.platform === 'darwin') return MAC_FONTS.find(existsSync)
  if (process.platform === 'win32')
    return [join(process.env.WINDIR ?? 'C:\\Windows', 'Fonts', onWindows)].find(existsSync)
  const options = { encoding: 'utf8', timeout: FONTCONFIG_TIMEOUT_MS } as const
  const { stdout } = spawnSync('fc-list', ['-f', '%{file}\n', `:lang=${language}:outline=true`], options)
  const files = (stdout ?? '').split('\n').filter(Boolean).sort()
  return files.find((file) => /regular/i.test(file)) ?? files[0]
}

/** Gives PDFium a font of this machine for CJK text that has none embedded. `onMissing` is called if there is none. */
export function useSystemFonts(onMissing: () => void): void {
  const fonts = new Map<number, Buffer>()

  // A font's handle is its charset.
  function mapFont(_self: number, _weight: number, _italic: number, charset: number): number {
    const wanted = CHARSETS[charset]
    if (!wanted) return 0
    const path = fonts.has(charset) ? undefined : findFont(wanted)
    if (path) fonts.set(charset, readFileSync(path))
    if (fonts.has(charset)) return charset
    onMissing()
    return 0
  }

  function getFontData(_self: number, charset: number, table: number, buffer: number, size: number): number {
    // Table 0 is the whole file.
    const font = table === 0 ? fonts.get(charset) : undefined
    if (font && size >= font.length) heap.HEAPU8.set(font, buffer)
    return font?.length ?? 0
  }

  const { addFunction } = pdfium.pdfium
  // FPDF_SYSFONTINFO: version, Release, EnumFonts, MapFont, GetFont, GetFontData, GetFaceName, GetFontCharset, DeleteFont.
  const fields = [1, 0, 0, addFunction(mapFont, 'iiiiiiii'), 0, addFunction(getFontData, 'iiiiii'), 0, 0, 0]
  const info = malloc(4 * fields.length)
  heap.HEAPU32.set(fields, info / 4)
  pdfium.FPDF_SetSystemFontInfo(info)
}
