import { areaOf, type Size } from '../region.ts'
import { type Claim, createSlots, type Slots, withSlot } from './slots.ts'

/**
 * The memory that images may take in one host, in bytes. A call holds its files from start to end, and claims pixels
 * for one step at a time. It never waits for files while it holds pixels, so the two cannot deadlock.
 */
export interface Budget {
  files: Slots
  pixels: Slots
  /** Pixels that the code scanner and OCR hold from start to end. Each has its own, so a scan never waits for OCR. */
  scans: Slots
  ocr: Slots
}

/** Whose work an image is, and the budget that it draws on. */
export interface Account {
  budget: Budget
  owner?: string
}

const MB = 1_000_000

export function createBudget(): Budget {
  return {
    // One conversation can hold a call of ten phone photos, and leave as much for two others.
    files: createSlots(300 * MB, { share: 100 * MB, small: 16 * MB }),
    // Two large images at a time keep two cores busy, and leave threads for the host's own file work. A 1080p screen is small.
    pixels: createSlots(400 * MB, { least: 200 * MB, small: 12 * MB }),
    scans: createSlots(100 * MB, { share: 50 * MB, least: 50 * MB, small: 12 * MB }),
    ocr: createSlots(200 * MB, { share: 50 * MB, least: 50 * MB, small: 12 * MB }),
  }
}

/** For programs that use this library with no host. */
export const OWN_ACCOUNT: Account = { budget: /* @__PURE__ */ createBudget() }

const BYTES_PER_PIXEL = 4

/** Runs a step that holds decoded pictures of these sizes, once the budget has room for them. */
export function withPixelMemory<T>(
  { budget, owner }: Account,
  sizes: Size[],
  claim: Pick<Claim, 'signal' | 'urgent'>,
  work: () => Promise<T>,
  pool: Exclude<keyof Budget, 'files'> = 'pixels',
): Promise<T> {
  const amount = sizes.reduce((sum, size) => sum + areaOf(size) * BYTES_PER_PIXEL, 0)
  return withSlot(budget[pool], { ...claim, owner, amount }, work)
}
