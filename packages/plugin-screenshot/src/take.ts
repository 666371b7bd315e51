import { randomUUID } from 'node:crypto'
import {
  type ApprovalCall,
  type Caller,
  keepElements,
  openOptions,
  type PageElements,
  sandboxPolicyOf,
  workingDirectoryOf,
} from '@dsh-image/core-host'
import {
  clipRegion,
  errorOf,
  extractRegion,
  formatSize,
  hashJson,
  type Image,
  messageOf,
  NEVER_ABORTED,
  oneLine,
  openImage,
  type Region,
  readPixels,
  warning,
  wholeOf,
  withPixels,
  writeChunk,
} from '@dsh-image/core-image'
import { type Arguments, parseViewport } from './arguments.ts'
import { requireStepConsent } from './consent.ts'
import type { PageRequest, PageShot } from './page/capture.ts'
import { SESSION_IDLE_MS } from './page/limits.ts'
import { pageAddress } from './page-address.ts'
import type { Result } from './result.ts'
import type { Services } from './services.ts'

export type Capture = Pick<
  Result,
  'scale' | 'region' | 'display' | 'window' | 'page' | 'failedStep' | 'inspected' | 'notes'
> & { image: Image }

const NAME = 'the capture'

export async function takePage(services: Services, args: Arguments, call: ApprovalCall): Promise<Capture> {
  const { png, elements, notes, ...facts } = await shootPage(services, args, call)
  const image = await openImage(withDigestOf(elements, png), NAME, openOptions(services.ctx, call))
  const [blank] = await Promise.all([
    isBlank(image),
    keepElements(image, elements).catch((error) =>
      notes.push(
        warning(
          'elements-not-kept',
          `The page's elements and text could not be stored (${oneLine(messageOf(error))}).`,
          { text: messageOf(error) },
        ),
      ),
    ),
  ])
  // Unlike a blank screen, this is a finding: it is how a broken page looks.
  if (blank) notes.push(warning('blank', 'The capture is blank: every pixel has the same colour.'))
  return { image, ...facts, notes }
}

/** Elements are stored under the hash of the image. So two pages that look the same must not give the same bytes. */
function withDigestOf(elements: PageElements, png: Uint8Array): Buffer {
  const digest = writeChunk('tEXt', Buffer.from(`Elements\0${hashJson(elements)}`))
  const end = png.length - writeChunk('IEND').length
  return Buffer.concat([png.subarray(0, end), digest, png.subarray(end)])
}

/** Asks the user whenever the steps reach another site that is not on this machine. */
async function shootPage(services: Services, args: Arguments, call: ApprovalCall): Promise<PageShot> {
  const { ctx, browser } = services
  const { steps, device, scale, selector, inspect, region } = args
  const name = { owner: call.agent?.session.id, session: args.session ?? (steps && randomUUID()) }
  let request: PageRequest = {
    ...name,
    steps,
    device,
    scale,
    selector,
    inspect,
    region,
    isTemporary: !args.session,
    viewport: args.viewport ? parseViewport(args.viewport) : undefined,
    url: args.url && (await pageAddress(ctx, args.url, call)),
    workspace: sandboxPolicyOf(ctx, call)?.workspaceRoot ?? (await workingDirectoryOf(ctx, call)),
    colorScheme: args.color_scheme,
    fullPage: args.full_page,
    allowHosts: services.vision.settings().value.allowHosts,
    browserPath: services.settings().value.browserPath,
  }
  for (;;) {
    const reply = await browser
      .call('capture', request, call.signal)
      .finally(() => args.session && browser.keepFor(SESSION_IDLE_MS))
    if (!('site' in reply)) return reply
    browser.keepFor(SESSION_IDLE_MS)
    await requireStepConsent(services, steps ?? [], reply, call).catch(async (error) => {
      if (!args.session) await browser.call('endSession', name, NEVER_ABORTED)
      throw error
    })
    const approvedSites = [...(request.approvedSites ?? []), reply.site]
    request = { ...request, url: undefined, stepsDone: reply.stepsDone, approvedSites }
  }
}

export async function takeDesktop({ ctx, desktop }: Services, args: Arguments, caller: Caller): Promise<Capture> {
  const { signal } = caller
  const { png, part, ...facts } = await (args.window
    ? desktop.call('window', args.window, signal)
    : desktop.call('screen', args.display, signal))
  const frame = await openImage(png, NAME, openOptions(ctx, caller))
  const whole = part ? await cropped(frame, clipRegion(part, frame)) : frame
  if (await isBlank(whole)) {
    throw errorOf(
      warning(
        'blank',
        `The ${formatSize(whole)} capture is blank: every pixel has the same colour. The screen may be locked, asleep or empty, or the window covered or protected from capture. Ask the user to bring it into view, then try again.`,
      ),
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
    // Pixels have three bytes, so this compares each with the next.
    if (Buffer.compare(data.subarray(3), data.subarray(0, -3)) !== 0) return false
  }
  return true
}
