import { enclosing, type Region } from '@dsh-image/core-image'
import type { FoundLine } from './text-reader.ts'

export interface Match {
  /** As the image has them. */
  words: string
  line: FoundLine
  box: Region
}

const QUOTED = /["“「『`]([^"”」』`]+)["”」』`]|(?<![a-z])['‘]([^'’]+)['’](?![a-z])/gi
const LIST_SEPARATOR = /[,，、;；]|\s(?:and|or)\s|以及|和|与/i
// What a request says around the words that it is after.
const LEADING =
  /^(?:(?:please|find|locate|where|is|are|the|an?|all|every|each|text|words?|button|link|tab|that|says|saying|labell?ed|named|called|red|green|blue|gr[ae]y)\s+|请|帮我|找到|找出|查找|找|定位|所有|写着|页面上|图中|图片中|[红绿蓝灰]色|的)/i
const TRAILING =
  /(?:\s+(?:buttons?|links?|labels?|tabs?|menu|items?|options?|fields?|input|box|checkbox|heading|title|text|words?|column|row|cell|message)|\s+(?:in|on|at|near|under|above|below)\s+the\s.*|按钮|按键|链接|标签页?|菜单项?|选项卡?|输入框|标题|文字|字样|[两三四几]个字|在哪[里儿]?|位置|的|[?？.。])$/i

/** Finds the words that a request such as "the Save button" or "保存按钮" names. Whole lines that match come first. */
export function findWords(request: string, lines: FoundLine[]): Match[] {
  function search(phrase: string): Match[] {
    const wanted = phrase.trim()
    const matches = lines.flatMap((line) => matchesIn(line, wanted))
    if (matches.length > 0) return matches
    // Each end is tried alone first, since "Find" or "Title" may be the very word that is wanted.
    for (const shorter of shortenings(wanted)) {
      const found = lines.flatMap((line) => matchesIn(line, shorter))
      if (found.length > 0) return found
    }
    return []
  }
  const quoted = [...request.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? '')
  const whole = quoted.length > 0 ? quoted.flatMap(search) : search(request)
  const matches = whole.length > 0 || quoted.length > 0 ? whole : request.split(LIST_SEPARATOR).flatMap(search)
  const isWhole = ({ words, line }: Match) => Number(words === line.text)
  return matches.sort((a, b) => isWhole(b) - isWhole(a))
}

/** The phrase with more and more of its filler taken off either end, longest first. */
function shortenings(phrase: string): string[] {
  const all = new Set([phrase])
  for (const each of all) for (const filler of [LEADING, TRAILING]) all.add(each.replace(filler, '').trim())
  return [...all].slice(1).sort((a, b) => b.length - a.length)
}

/** Case, spaces and the width of punctuation do not count. A Latin word matches only whole. */
function matchesIn(line: FoundLine, phrase: string): Match[] {
  const letters = [...folded(phrase).replace(/\s/g, '')]
  if (letters.length === 0) return []
  const body = letters.map((letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`).join(' ?')
  const edge = (letter = '') => (/\w/.test(letter) ? '\\b' : '')
  const pattern = new RegExp(edge(letters[0]) + body + edge(letters.at(-1)), 'giu')
  const text = folded(line.text)
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => {
    const from = [...text.slice(0, index)].length
    const box = enclosing(line.characters.slice(from, from + [...found].length))
    return { words: line.text.slice(index, index + found.length), line, box }
  })
}

const folded = (text: string) => text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
