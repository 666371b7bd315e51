import {
  type AllowHosts,
  type Caller,
  type Context,
  cardPictures,
  elementsOf,
  hubOf,
  inheritedReceivers,
  keepImage,
  originOf,
  prepareOutput,
  registered,
  saveAndKeep,
  withImages,
} from '@dsh-image/core-host'
import { clipRegion, type Image, messageOf, oneLine, splitNotes, warning } from '@dsh-image/core-image'
import { problemNote } from '@dsh-image/core-protocols'
import { createComparer } from './comparer.ts'
import { notesOn } from './notes.ts'
import { readChangedText } from './read-text.ts'
import { differencesOf, type Result } from './result.ts'
import { type Arguments, compareImages } from './tool.ts'

export function start(ctx: Context, settings: AllowHosts) {
  const comparer = createComparer()
  ctx.effect(() => comparer.close)

  async function compare(args: Arguments, exec: Caller): Promise<Result> {
    const { value, problems } = settings()
    const path = args.output_path?.trim()
    const output = path ? await prepareOutput(ctx, path, 'comparison.png', exec) : undefined
    return withImages(ctx, [args.before, args.after], value.allowHosts, exec, async (images, signal) => {
      const [before, after] = images as [Image, Image]
      const region = args.region && clipRegion(args.region, after)
      // JPEG is several times quicker to write, so PNG is for files alone.
      const pictureFormat = path && !/\.jpe?g$/i.test(path) ? 'png' : 'jpeg'
      const [old, now] = await Promise.all([elementsOf(before), elementsOf(after)])
      const pages = { before: old, after: now }
      const { outcome, picture } = await comparer.compare({ before, after, pages, region, pictureFormat }, signal)
      const origin = originOf(exec, { kind: 'compared', from: images })
      const [saved, ...summaries] = await Promise.all([
        saveAndKeep(picture, output, await inheritedReceivers(images), origin),
        summaryOf(before, exec, outcome.identical),
        summaryOf(after, exec, outcome.identical),
      ])
      const { noise: _noise, ignored: _ignored, transparent: _transparent, lines: _lines, ...found } = outcome
      const notes = [...problems.map(problemNote), ...notesOn(outcome, { before, after }, pages), ...saved.notes]
      const [reader] = registered(hubOf(ctx).textReaders)
      if (reader) {
        found.regions = await readChangedText(outcome, { before, after }, reader, signal).catch((error) => {
          signal.throwIfAborted()
          const text = oneLine(messageOf(error))
          notes.push(warning('text-unread', `The text that differs could not be read (${text}).`, { text }))
          return found.regions
        })
      }
      // What was not drawn may differ, and so may frames that were not compared.
      const whole = [before, after].every(
        ({ undrawn, frames }) => !undrawn && (frames === 1 || before.sha256 === after.sha256),
      )
      return {
        ...found,
        ...(old && now && differencesOf(found, now.scale)),
        identical: found.identical && whole,
        exact: found.exact && whole,
        ...((before.undrawn || after.undrawn) && { partial: true }),
        before: summaries[0],
        after: summaries[1],
        picture: { ...saved.places, width: picture.width, height: picture.height },
        ...splitNotes(notes),
      }
    })
  }

  return { tool: () => compareImages(compare), picture: cardPictures(ctx) }
}

// Larger files would push the user's captures out of the store.
const MAX_KEPT_BYTES = 20_000_000

/** Images that differ are kept, since the card shows crops of them. A full disk costs only those. */
async function summaryOf(image: Image, caller: Caller, isIdentical: boolean): Promise<Result['before']> {
  const { name, width, height, bytes } = image
  if (/^image:[0-9a-f]+$/.test(name)) return { name, width, height, handle: name }
  if (isIdentical || bytes.length > MAX_KEPT_BYTES) return { name, width, height }
  const handle = await keepImage(image, { origin: originOf(caller, { kind: 'read', name }) }).catch(() => undefined)
  return { name, width, height, ...(handle && { handle }) }
}
