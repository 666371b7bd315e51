import { readFile } from 'node:fs/promises'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { type Context, changeSection, sharedState, writePrivateFile } from '@dsh-image/core-host'

// In characters: several hundred endpoints that were commented out. Past it, the oldest comments are dropped.
const MAX_COPY_LENGTH = 200_000

const readOrEmpty = (path = '') => readFile(path, 'utf8').catch(() => '')

/** After a save has removed comments, `path` names their copy, until the user dismisses the notice. */
export const removedComments = (ctx: Context) => sharedState<{ path?: string }>(ctx, 'removed comments', {})

/** Changes only the edited values in the settings file. Comments that are lost all the same are copied to a private file. */
export async function saveChanges(
  ctx: Context,
  name: string,
  plan: Parameters<typeof changeSection>[2],
): Promise<void> {
  const [{ withSection }, { lostComments }] = await Promise.all([import('./edit-yaml.ts'), import('./comments.ts')])
  const file = ctx.get('settings')?.documentPath
  let before = ''
  const planned: typeof plan = async (section) => {
    before = await readOrEmpty(file)
    return plan(section)
  }
  await changeSection(ctx, name, planned, withSection)

  const lost = lostComments(before, await readOrEmpty(file))
  if (lost.length === 0) return
  const path = dshHomePath('dsh-image', 'removed-comments.txt')
  const earlier = (await readOrEmpty(path)).slice(-MAX_COPY_LENGTH)
  await writePrivateFile(
    path,
    `${earlier}From ${name} in ${file}, ${new Date().toISOString()}:\n${lost.join('\n')}\n\n`,
  )
  removedComments(ctx).path = path
}
