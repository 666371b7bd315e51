export const MAX_VIEWPORT_SIDE = 8000

// Of one capture. Browsers draw larger ones slowly, or leave parts of them blank.
export const MAX_SIDE = 32_000
export const MAX_PIXELS = 64_000_000

// Of one process that draws a page.
export const MAX_PAGE_BYTES = 1_500_000_000

export const SESSION_IDLE_MS = 30 * 60_000

/** In milliseconds. */
export const TIMEOUTS = {
  /** For a server to begin its reply. */
  answer: 20_000,
  /** For a page to finish loading and come to rest. */
  settle: 8000,
  /** For the element that `selector` names to show. */
  selector: 3000,
  /** For the target of one step, and of one `wait` step. */
  step: 5000,
  wait: 15_000,
  /** For all steps together. */
  steps: 45_000,
  /** For a whole capture, without its steps. */
  whole: 60_000,
}

export type Timeouts = typeof TIMEOUTS
