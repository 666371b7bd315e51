import { type Caller, openOptions } from '@dsh-image/core-host'
import {
  clipRegion,
  extractRegion,
  formatSize,
  type Image,
  openImage,
  type Region,
  readPixels,
  wholeOf,
  withPixels,
} from '@dsh-image/core-image'
import { type Arguments, parseViewport } from './arguments.ts'
import { pageAddress } from './page-address.ts'
import type { Result } from './result.ts'
import type { Services } from './services.ts'

export type Capture = Pick<Result, 'scale' | 'region' | 'display' | 'window' | 'page' | 'notes'> & { image: Image }

const NAME = 'the capture'

export async function takePage(services: Services, args: Arguments, caller: Caller): Promise<Capture> {
  const request = {
    viewport: parseViewport(args.viewport),
    url: await pageAddress(services.ctx, args.url ?? '', caller),
    fullPage: args.full_page,
    selector: args.selector,
    region: args.region,
    allowHosts: services.vision.settings().value.allowHosts,
    browserPath: services.settings().value.browserPath,
    owner: caller.agent?.session.id,
  }
  const { png, notes, ...facts } = await services.browser.call('capture', request, caller.signal)
  const image = await openImage(png, NAME, openOptions(services.ctx, caller))
  // Unlike a blank screen, this is a finding: it is how a broken page looks.
  if (await isBlank(image)) notes.push('The capture is blank: every pixel has the same colour.')
  return { image, scale: 1, ...facts, notes }
}

export async function takeDesktop({ ctx, desktop }: Services, args: Arguments, caller: Caller): Promise<Capture> {
  const { signal } = caller
  const { png, part, ...facts } = await (args.window
    ? desktop.call('window', args.window, signal)
    : desktop.call('screen', args.display, signal))
  const frame = await openImage(png, NAME, openOptions(ctx, caller))
  const whole = part ? await cropped(frame, clipRegion(part, frame)) : frame
  if (await isBlank(whole)) {
    throw new Error(
      `The ${formatSize(whole)} capture is blank: every pixel has the same colour. The screen may be locked, asleep or empty, or the window covered or protected from capture. Ask the user to bring it into view, then try again.`,
    )
  }
  // On Wayland, only the picture tells a display's true size and scale.
  if ('display' in facts) Object.assign(facts.display, { width: whole.width, height: whole.height, scale: facts.scale })
  if (!args.region) return { image: whole, ...facts }
  const region = clipRegion(args.region, whole)
  return { image: await cropped(whole, region), region, ...facts }
}

async function cropped(image: Image, region: Region): Promise<Image> {
  const png = await withPixels(image, (upright) =>
    extractRegion(upright, region, image).png({ compressionLevel: 2 }).toBuffer(),
  )
  return openImage(png, NAME, { account: image.account })
}

const FIRST_ROWS = 128

/** Most captures show something in their first rows, which spares decoding the rest. */
async function isBlank(image: Image): Promise<boolean> {
  for (const height of new Set([Math.min(FIRST_ROWS, image.height), image.height])) {
    const { data } = await readPixels(image, { ...wholeOf(image), height })
    if (Buffer.compare(data.subarray(3), data.subarray(0, -3)) !== 0) return false
  }
  return true
}
