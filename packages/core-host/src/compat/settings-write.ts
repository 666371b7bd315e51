import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isObject, type JsonObject, problemError } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'
import { type Changes, operationsFor, withChanges } from '../settings/changes.ts'
import type { SectionEntry } from '../settings/entry.ts'
import { spelling } from '../settings/spelling.ts'
import { writePrivateFile } from '../store/private-files.ts'
import { hasOnlyRows } from './row-settings.ts'
import { writeToRows } from './row-write.ts'
import { fileProblem, headingsOf, hostFileOf, lineOf } from './settings-file.ts'

/** Returns YAML text with one section replaced, or undefined to leave that to the host, which rewrites lists whole. */
export type TextEditor = (text: string, name: string, section: JsonObject) => string | undefined

/** Notes the settings as they are now. The returned function stores changes, unless the settings have changed since. */
export async function beginWrite(ctx: Context, name: string, editText?: TextEditor) {
  const settings = ctx.get('settings')
  if (!settings) throw problemError({ path: name, code: 'read-only' })
  await waitForHostToRead(settings.documentPath)
  const broken = fileProblem(hostFileOf(ctx))
  if (broken) throw problemError(broken)
  await repairHeading(ctx, name)
  const { text } = hostFileOf(ctx)
  const descriptors = settings.describe()

  async function writeToFile({ stored, problem }: SectionEntry, changes: Changes): Promise<void> {
    const descriptor = descriptors.find(({ ns }) => ns === name)
    if (!descriptor) throw problemError(problem ?? { path: name, code: 'read-only' })
    const otherSpellings = Object.keys(isObject(stored) ? stored : {}).filter((key) =>
      Object.keys(changes).some((field) => spelling(field) === spelling(key)),
    )
    const all = { ...Object.fromEntries(otherSpellings.map((key) => [key, undefined])), ...changes }
    const section = stored ?? {}
    const edited = text && isObject(section) && editText?.(text, name, withChanges(section, all))
    if (edited) await replaceText(ctx, text, edited)
    else await settings?.mutate(descriptor.ns, operationsFor(all), descriptor.revision)
  }

  return async (entry: SectionEntry, changes: Changes): Promise<void> => {
    await (hasOnlyRows(ctx) ? writeToRows(ctx, name, entry, changes, descriptors) : writeToFile(entry, changes))
    ownWriteAt = await modifiedAt(settings.documentPath)
  }
}

/** Gives a section that is spelt another way its proper heading, since the host writes only under that. */
async function repairHeading(ctx: Context, name: string): Promise<void> {
  const file = hostFileOf(ctx)
  const [heading] = headingsOf(file, name)
  const line = heading !== name && heading && lineOf(file, heading)
  if (!file.text || !line) return
  const lines = file.text.split('\n')
  await replaceText(ctx, file.text, lines.with(line - 1, (lines[line - 1] ?? '').replace(heading, name)).join('\n'))
}

const HOST_READS_WITHIN_MS = 3000
const CHECK_EVERY_MS = 5

/** Writes the settings file under the host's own lock, if it still holds `before`, and waits for the host to read it. */
async function replaceText(ctx: Context, before: string, after: string): Promise<void> {
  if (after === before) return
  const file = hostFileOf(ctx)
  const path = file.documentPath as string
  const { withFileLock } = await import('@deepseek-ai/dsh-atomic-write')
  await withFileLock(path, async () => {
    if ((await readFile(path, 'utf8')) !== before) throw problemError({ path: basename(path), code: 'changed' })
    await writePrivateFile(path, after)
  })
  file.queueRefresh?.()
  const deadline = Date.now() + HOST_READS_WITHIN_MS
  while (file.text === before && Date.now() < deadline) await sleep(CHECK_EVERY_MS)
}

const WATCHER_DELAY_MS = 500

let ownWriteAt = 0

/** The host reads a saved file a moment later. A write before then would undo what the user has just saved. */
async function waitForHostToRead(path: string | undefined): Promise<void> {
  const savedAt = await modifiedAt(path)
  const wait = Math.min(savedAt + WATCHER_DELAY_MS - Date.now(), WATCHER_DELAY_MS)
  if (savedAt !== ownWriteAt && wait > 0) await sleep(wait)
}

async function modifiedAt(path = ''): Promise<number> {
  return (await stat(path).catch(() => undefined))?.mtimeMs ?? 0
}
