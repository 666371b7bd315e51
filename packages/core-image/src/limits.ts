export const MAX_IMAGE_BYTES = 100_000_000
export const MAX_IMAGE_PIXELS = 200_000_000
export const OVER_PIXEL_LIMIT = `over the limit of ${MAX_IMAGE_PIXELS / 1e6} megapixels`
export const MAX_IMAGES_PER_CALL = 10
export const MAX_TILES_PER_CALL = 64
