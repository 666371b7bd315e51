import { existsSync, readFileSync } from 'node:fs'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import type { Problem } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'

const FILE = 'settings.yaml.imported'

/**
 * Hosts where only rows have settings move each section of `settings.yaml` to the row of the same name and rename
 * the file. No row is called `image-vision`, so that section stays behind. Returns the problem if it is there.
 */
export function leftBehindByUpgrade(ctx: Context): Problem | undefined {
  const settings = ctx.get('settings')
  if (!settings || typeof settings.register === 'function' || !existsSync(dshHomePath(FILE))) return undefined
  if (!/^\uFEFF?["']?image-vision["']?\s*:/m.test(readFileSync(dshHomePath(FILE), 'utf8'))) return undefined
  return { path: 'image-vision', code: 'left-behind', params: { file: FILE }, holds: 'default' }
}
