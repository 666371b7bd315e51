import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import {
  type AllowHosts,
  type Caller,
  type Context,
  elementsOf,
  hubOf,
  inheritedReceivers,
  keepImage,
  originOf,
  prepareOutput,
  regionSchema,
  registered,
  saveAndKeep,
  withImages,
} from '@dsh-image/core-host'
import { clipRegion, type Image, messageOf, oneLine, splitNotes, warning } from '@dsh-image/core-image'
import { problemNote } from '@dsh-image/core-protocols'
import { cardOf } from './card.ts'
import type { Comparer } from './comparer.ts'
import { notesOn } from './notes.ts'
import { readChangedText } from './read-text.ts'
import { renderResult } from './report.ts'
import { differencesOf, type Result, resultSchema } from './result.ts'

export function compareImages(ctx: Context, comparer: Comparer, settings: AllowHosts): ToolDefinition {
  return defineTool({
    name: 'compare_images',
    description:
      'Compare two images locally, such as a design and a page. Allows for a shift, pixel density, anti-aliasing and JPEG noise. Says what moved, was resized, recoloured, reworded, added or removed, causes first, and names the elements of a page capture.',
    parameters: {
      before: { type: 'string', required: true, description: 'Path, URL or image: handle of the reference' },
      after: { type: 'string', required: true },
      region: { ...regionSchema, description: 'Compare only this box, in pixels of after' },
      output_path: { type: 'string', description: 'Also save the picture here' },
    },
    output: {
      schema: resultSchema,
      render: ({ region }, value) => [{ type: 'text', text: renderResult(value, region) }],
      presentationMeta: (_args, value) => cardOf(value),
    },
    isConcurrencySafe: () => true,
    async execute(args, exec): Promise<Result> {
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
          ...(old && now && differencesOf(found)),
          identical: found.identical && whole,
          exact: found.exact && whole,
          ...((before.undrawn || after.undrawn) && { partial: true }),
          before: summaries[0],
          after: summaries[1],
          picture: { ...saved.places, width: picture.width, height: picture.height },
          ...splitNotes(notes),
        }
      })
    },
  })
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
