import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import {
  type AllowHosts,
  type CardMeta,
  type Context,
  inheritedReceivers,
  prepareOutput,
  regionSchema,
  saveAndKeep,
  withImages,
} from '@dsh-image/core-host'
import { clipRegion, type Image } from '@dsh-image/core-image'
import { settingNote } from '@dsh-image/core-protocols'
import type { Comparer } from './comparer.ts'
import { explainByElements } from './elements/explain.ts'
import { notesOn, renderResult } from './report.ts'
import { type Result, resultSchema } from './result.ts'

export function compareImages(ctx: Context, comparer: Comparer, settings: AllowHosts): ToolDefinition {
  return defineTool({
    name: 'compare_images',
    description:
      'Compare two images by their pixels, locally. Allows for a shift, pixel density, anti-aliasing and JPEG noise. Returns the changed boxes with their colours, a marked-up picture and, for page captures, the elements that differ.',
    parameters: {
      before: { type: 'string', required: true, description: 'Path, URL or image: handle of the reference' },
      after: { type: 'string', required: true },
      region: { ...regionSchema, description: 'Compare only this box, in pixels of after' },
      output_path: { type: 'string', description: 'Also save the picture here' },
    },
    output: {
      schema: resultSchema,
      render: ({ region }, value) => [{ type: 'text', text: renderResult(value, region) }],
      presentationMeta: (_args, { picture: { handle, width, height } }): CardMeta => ({
        images: handle ? [{ handle, width, height }] : [],
      }),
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
        const { findings, picture } = await comparer.compare({ before, after, region, pictureFormat }, signal)
        const saved = await saveAndKeep(picture, output, await inheritedReceivers(images))
        const explained = await explainByElements({ before, after }, findings, region)
        const { noise: _noise, ignored: _ignored, transparent: _transparent, ...found } = findings
        // What was not drawn may differ, and so may frames that were not compared.
        const whole = [before, after].every(
          ({ undrawn, frames }) => !undrawn && (frames === 1 || before.sha256 === after.sha256),
        )
        return {
          ...found,
          ...explained,
          identical: found.identical && whole,
          exact: found.exact && whole,
          ...((before.undrawn || after.undrawn) && { partial: true }),
          before: summaryOf(before),
          after: summaryOf(after),
          picture: { ...saved.places, width: picture.width, height: picture.height },
          notes: [
            ...problems.map(settingNote),
            ...notesOn(findings, { before, after }),
            ...explained.notes,
            ...saved.notes,
          ],
        }
      })
    },
  })
}

function summaryOf({ name, width, height }: Image) {
  return { name, width, height }
}
