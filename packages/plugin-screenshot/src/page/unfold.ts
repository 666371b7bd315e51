import { formatSize, type Note, remark, warning } from '@dsh-image/core-image'
import { setViewport } from './emulation.ts'
import { noteOnFrames } from './frames.ts'
import { measurePage } from './framing.ts'
import { hiddenByPanes, isInFixedBox, neededHeight, type Stretch } from './in-page/panes.ts'
import { scrollAndRest } from './in-page/rest.ts'
import { MAX_PIXELS, MAX_VIEWPORT_SIDE } from './limits.ts'
import type { Visit } from './visit.ts'

/** A pane that is a share of the viewport's height needs several enlargements. */
const MAX_ENLARGEMENTS = 4
/** For a page to lay itself out in a new viewport. */
const RESIZE_MS = 1000
/** A page that is longer scrolls by itself, and a taller viewport would blow up the sections that are sized by it. */
const MAX_APP_SCREENS = 1.5

/**
 * Brings into view what panes and frames hide of the subject, or of the page. A taller viewport comes first, since
 * the page then lays itself out. Panes that do not follow it are stretched. Tells whether anything was changed.
 */
export async function unfold({ tab, emulation }: Visit, withContent: boolean, notes: Note[]): Promise<boolean> {
  const { viewport, scale } = emulation
  const tallest = Math.min(MAX_VIEWPORT_SIDE, Math.floor(MAX_PIXELS / scale ** 2 / viewport.width))
  let { height } = viewport
  let hidden = await measure()
  const hidesSome = () => hidden.x > 0 || hidden.y > 0

  async function measure(how: Stretch = 'none') {
    await noteOnFrames(tab.page.mainFrame(), 'dsh-image.height', neededHeight)
    return tab.query(hiddenByPanes, withContent, how)
  }

  async function enlargeViewport(): Promise<void> {
    for (let round = 0; round < MAX_ENLARGEMENTS && hidden.y > 0 && height < tallest; round++) {
      const taller = Math.min(height + hidden.y, tallest)
      await setViewport(tab, { ...viewport, height: taller }, emulation)
      await tab.wait(scrollAndRest, 0, RESIZE_MS)
      const left = await measure()
      if (left.y >= hidden.y) return setViewport(tab, { ...viewport, height }, emulation)
      height = taller
      hidden = left
    }
  }

  async function stretch(how: Stretch): Promise<void> {
    // A windowed list learns its true length only as it draws its rows.
    for (let round = 0; round < MAX_ENLARGEMENTS && hidesSome(); round++) {
      const before = hidden
      await measure(how)
      await tab.wait(scrollAndRest, 0, RESIZE_MS)
      hidden = await measure()
      if (hidden.y === before.y) break
    }
  }

  if (!hidesSome()) return false
  const [{ document }, isFixed] = await Promise.all([measurePage(tab), tab.query(isInFixedBox)])
  if (isFixed || document.height < MAX_APP_SCREENS * height) await enlargeViewport()
  const needsStretch = hidesSome()
  if (isFixed) {
    // A dialog is placed in the viewport, so once it is stretched, the viewport must grow around it.
    await stretch('panes')
    await enlargeViewport()
  }
  await stretch('panes and fixed boxes')

  const size = formatSize({ ...viewport, height })
  if (height > viewport.height)
    notes.push(remark('pane-enlarged', `The page scrolls inside a pane, so the viewport was made ${size}.`))
  if (hidesSome())
    notes.push(warning('pane-partial', 'Part of a scrolling pane is still out of view. A scroll step reaches it.'))
  else if (needsStretch) notes.push(remark('pane-enlarged', 'A scrolling pane was stretched to show its content.'))
  return true
}
