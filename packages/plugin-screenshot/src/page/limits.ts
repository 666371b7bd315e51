export const MAX_VIEWPORT_SIDE = 8000

// Of one capture. Browsers draw larger ones slowly, or leave parts of them blank.
export const MAX_SIDE = 32_000
export const MAX_PIXELS = 64_000_000

// Of one process that draws a page.
export const MAX_PAGE_BYTES = 1_500_000_000
