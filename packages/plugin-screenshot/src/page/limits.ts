export const MAX_VIEWPORT_SIDE = 8000

// Of one capture. Browsers draw larger ones slowly, or leave parts of them blank.
export const MAX_SIDE = 32_000
export const MAX_PIXELS = 64_000_000

// Of one process that draws a page.
export const MAX_PAGE_BYTES = 1_500_000_000

export const SESSION_IDLE_MS = 30 * 60_000

/** In milliseconds. `step` and `wait` are for one target, and `steps` for all of them, on top of `whole`. */
export const PATIENCE = {
  answer: 20_000,
  settle: 8000,
  selector: 3000,
  step: 5000,
  wait: 15_000,
  steps: 45_000,
  whole: 60_000,
}

export type Patience = typeof PATIENCE
