// The host does not report a settings file that does not parse, or a section that is empty or misspelt. Only its
// own fields, which are not public, show those.
import { readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { messageOf } from '@dsh-image/core-image'
import type { JsonObject, Problem } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'
import { shownName, spelling } from '../settings/spelling.ts'

interface FileSettings {
  documentPath?: string
  /** The last file that parsed, and its text. */
  document?: JsonObject
  text?: string
  parse?(text: string): unknown
  /** Reads the file now, without waiting for its watcher. */
  queueRefresh?(): void
}

const require = createRequire(import.meta.url)

/** Loaded synchronously, since no image may be sent before the settings are known. */
export const loadYaml = (): typeof import('yaml') => require('yaml')

export function hostFileOf(ctx: Context): FileSettings {
  return (ctx.get('settings') as unknown as FileSettings | undefined) ?? {}
}

/** The keys of the file under which a section is written, the proper one first. */
export function headingsOf({ document = {} }: FileSettings, name: string): string[] {
  const headings = Object.keys(document).filter((key) => spelling(key) === spelling(name) && document[key] !== null)
  return headings.sort((a, b) => Number(b === name) - Number(a === name))
}

/** The file's name, which is also the path of a problem with the whole file. */
export const SETTINGS_FILE = 'settings.yaml'

/** The file as it was last read. */
let onDisk: { stamp: string; text: string; problem?: Problem } | undefined

/** Set while the file cannot be read or does not parse. The host then goes on with the last settings that it read. */
export function fileProblem(file: FileSettings): Problem | undefined {
  try {
    return syntaxProblem(file)
  } catch (error) {
    // An editor may delete the file for a moment while it saves. Then too, the settings are unknown.
    const problem: Problem = { path: SETTINGS_FILE, code: 'ignored', params: { cause: messageOf(error) }, holds: 'all' }
    onDisk = { stamp: '', text: '', problem }
    return problem
  }
}

function syntaxProblem(file: FileSettings): Problem | undefined {
  const { documentPath: path } = file
  const info = path && file.parse && statSync(path, { throwIfNoEntry: false })
  if (!info) return undefined
  const stamp = `${path} ${info.ino} ${info.mtimeMs} ${info.size}`
  if (onDisk?.stamp !== stamp) {
    // A fixed file counts only once the host has read it, and its watcher may miss a change of permissions.
    onDisk = { stamp, text: readFileSync(path, 'utf8'), problem: onDisk?.problem }
    if (onDisk.problem) file.queueRefresh?.()
    try {
      if (onDisk.text !== file.text) file.parse?.(onDisk.text)
    } catch (error) {
      const line = Number(/at line (\d+)/.exec(messageOf(error))?.[1]) || undefined
      onDisk.problem = { path: SETTINGS_FILE, code: 'syntax', line, holds: 'all' }
    }
  }
  if (onDisk.text === file.text) onDisk.problem = undefined
  return onDisk.problem
}

/** The line of the setting at `path`, or of as much of that path as the file has. Undefined if it lacks the section. */
export function lineOf({ text = '' }: FileSettings, path: string): number | undefined {
  const { isMap, isSeq, parseDocument } = loadYaml()
  let node = parseDocument(text).contents
  let start: number | undefined
  for (const step of path.split(/\.|(?=\[)/)) {
    const pair = isMap(node) && node.items.find(({ key }) => spelling(shownName(String(key))) === spelling(step))
    const item = isSeq(node) && node.items[Number(step.slice(1, -1))]
    if (pair) [node, start] = [pair.value, pair.key.range[0]]
    else if (item) [node, start] = [item, item.range[0]]
    if (start === undefined) return undefined
  }
  return text.slice(0, start).split('\n').length
}
