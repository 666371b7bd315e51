// Changes values in YAML text and leaves every other character as it is. A library's own writer lays the text out anew.
import { isDeepStrictEqual } from 'node:util'
import { isObject, type JsonObject } from '@dsh-image/core-protocols'
import {
  isCollection,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  parseDocument,
  type Range,
  type Scalar,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml'

type Block = YAMLMap.Parsed | YAMLSeq.Parsed

/** A pair of a block mapping, or an item of a block list. Its offsets enclose whole lines. */
interface Entry {
  key: string
  node: ParsedNode | null
  /** Where the comments and blank lines above it start. */
  above: number
  start: number
  end: number
}

const COMMENT_LINES = /^[ \t]*#.*\n/gm

/** `file` with one section replaced. Undefined if that cannot be done in place, as when an alias shares the value. */
export function withSection(file: string, name: string, section: JsonObject): string | undefined {
  const bom = file.startsWith('\uFEFF') ? '\uFEFF' : ''
  const text = file.slice(bom.length).replaceAll('\r\n', '\n').replace(/\n?$/, '\n')
  const document = parseDocument(text)
  const root = document.contents
  if (!isMap(root) || root.flow) return undefined
  const before: JsonObject = document.toJS()
  const after = { ...before, [name]: section }
  const edited = editBlock(text, root, 0, before, after) + text.slice(endOf(text, root))
  if (!readsAs(edited, after)) return undefined
  return bom + (file.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited)
}

function readsAs(text: string, value: unknown): boolean {
  const document = parseDocument(text)
  try {
    return document.errors.length === 0 && isDeepStrictEqual(document.toJS(), JSON.parse(JSON.stringify(value)))
  } catch {
    // An alias has lost its anchor.
    return false
  }
}

/** The new text for the lines from `from` to the last of `block`. */
function editBlock(text: string, block: Block, from: number, before: JsonObject, after: JsonObject): string {
  const entries = entriesOf(text, block, from)
  const lead = text.slice(lineStart(text, block.range[0]), block.range[0])
  const indent = ' '.repeat(lead.length)
  // The first pair of a list's item shares its line with the dash, which stays with whichever pair is then first.
  const plain = (lines: string, index: number) => (index === 0 ? indent + lines.slice(lead.length) : lines)
  const fresh = (key: string) =>
    stringify(isSeq(block) ? [after[key]] : { [key]: after[key] }, { lineWidth: 0 }).replace(/^(?=.)/gm, indent)

  const origins = isSeq(block) ? originsOfItems(before, after) : originsOfPairs(before, after)
  const kept = [...origins].map(([key, origin]) => {
    const entry = entries.find((each) => each.key === origin)
    if (!entry) return fresh(key)
    const lines = editEntry(text, entry, before[entry.key], after[key])
    const own = lines === undefined ? fresh(key) + commentsIn(text, entry) : plain(lines, entries.indexOf(entry))
    return text.slice(entry.above, entry.start) + own
  })
  // The comments of a removed entry may be a spare endpoint, so they stay.
  for (const [index, entry] of entries.entries()) {
    if (![...origins.values()].includes(entry.key))
      kept.splice(index, 0, text.slice(entry.above, entry.start) + commentsIn(text, entry))
  }
  return kept.join('').replace(new RegExp(`^${indent}(?=[^\\s#])`, 'm'), () => lead)
}

/** The new lines of an entry. Undefined if it has to be written anew. */
function editEntry(text: string, { node, start, end }: Entry, before: unknown, after: unknown): string | undefined {
  if (isDeepStrictEqual(before, after)) return text.slice(start, end)
  if (!node || node.range[0] === node.range[1]) return undefined
  if (isBlock(node)) {
    if (!isSameKind(node, after) || Object.keys(after).length === 0) return undefined
    const from = lineStart(text, node.range[0]) === start ? start : lineEnd(text, start)
    return text.slice(start, from) + editBlock(text, node, from, before as JsonObject, after)
  }
  const staysInline = isCollection(node) ? node.items.length > 0 : typeof after !== 'object' && !isBlockText(node)
  if (!staysInline) return undefined
  return text.slice(start, node.range[0]) + editInline(text, node, before, after) + text.slice(node.range[1], end)
}

/** The new text of a scalar, or of a collection in brackets. */
function editInline(text: string, node: ParsedNode, before: unknown, after: unknown): string {
  const [start, end] = node.range
  if (isDeepStrictEqual(before, after)) return text.slice(start, end)
  if (!isCollection(node) || !isSameKind(node, after) || `${Object.keys(before ?? {})}` !== `${Object.keys(after)}`)
    return inlineText(after, isScalar(node) ? node.type : undefined)
  return childrenOf(node).reduceRight(
    (source, { key, node: child }) =>
      child
        ? source.slice(0, child.range[0] - start) +
          editInline(text, child, (before as JsonObject)[key], after[key]) +
          source.slice(child.range[1] - start)
        : source,
    text.slice(start, end),
  )
}

/** A value on one line. It is written as the item of a list in brackets, so that it is valid in any place. */
function inlineText(value: unknown, defaultStringType: Scalar.Type = 'PLAIN'): string {
  const list = stringify([value], { collectionStyle: 'flow', lineWidth: 0, defaultStringType, defaultKeyType: 'PLAIN' })
  return list.trim().includes('\n') ? JSON.stringify(value) : list.trim().slice(1, -1).trim()
}

/** For each key of `after`, in the order to write them, the key of `before` whose lines it takes over. */
function originsOfPairs(before: JsonObject, after: JsonObject): Map<string, string | undefined> {
  const keys = Object.keys({ ...before, ...after }).filter((key) => after[key] !== undefined)
  return new Map(keys.map((key) => [key, key]))
}

/** An item takes over the lines of an equal one, wherever that was. A changed one takes the first that are left. */
function originsOfItems(before: JsonObject, after: JsonObject): Map<string, string | undefined> {
  const left = Object.keys(before)
  const take = (index: number) => (index < 0 ? undefined : left.splice(index, 1)[0])
  const equal = Object.values(after).map((item) => take(left.findIndex((key) => isDeepStrictEqual(before[key], item))))
  return new Map(equal.map((origin, index) => [String(index), origin ?? take(0)]))
}

function entriesOf(text: string, block: Block, from: number): Entry[] {
  let above = from
  return childrenOf(block).map(({ key, node, keyRange }) => {
    // An item's value may stand under its dash.
    const first = keyRange?.[0] ?? above + text.slice(above).search(/^[ \t]*-/m)
    const entry = {
      key,
      node,
      above,
      start: lineStart(text, first),
      end: Math.max(endOf(text, node), lineEnd(text, first)),
    }
    above = entry.end
    return entry
  })
}

function childrenOf(node: Block): { key: string; node: ParsedNode | null; keyRange?: Range }[] {
  return isMap(node)
    ? node.items.map(({ key, value }) => ({ key: String(key), node: value, keyRange: key.range }))
    : node.items.map((item, index) => ({ key: String(index), node: item }))
}

/** The end of a node's last line. The parser's own range also holds the comments that follow. */
function endOf(text: string, node: ParsedNode | null | undefined): number {
  if (!node || node.range[0] === node.range[1]) return 0
  if (!isBlock(node)) return lineEnd(text, node.range[1] - 1)
  return entriesOf(text, node, lineStart(text, node.range[0])).at(-1)?.end ?? 0
}

const commentsIn = (text: string, { node, start, end }: Entry) =>
  isBlockText(node) ? '' : (text.slice(start, end).match(COMMENT_LINES)?.join('') ?? '')

const isBlock = (node: ParsedNode): node is Block & { flow: false } => isCollection(node) && !node.flow
const isBlockText = (node: ParsedNode | null) => isScalar(node) && Boolean(node.type?.startsWith('BLOCK'))
const isSameKind = (node: ParsedNode, value: unknown): value is JsonObject =>
  isSeq(node) ? Array.isArray(value) : isObject(value)

const lineStart = (text: string, offset: number) => text.slice(0, offset).lastIndexOf('\n') + 1
const lineEnd = (text: string, offset: number) => text.indexOf('\n', offset) + 1
