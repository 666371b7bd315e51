/** Shares of the contrast: `share` of that in brightness, and `bleed` of that in colour. JPEG blurs colour, which disturbs brightness too. */
interface Shares {
  share: number
  bleed: number
}

/** Noise grows with the contrast around it, so each allowance is some levels plus a share of that contrast. */
export interface Tolerance {
  /** For the brightness of single pixels, lightly smoothed. This finds a changed stroke in a glyph. */
  shape: Shares & {
    levels: number
    /** The weight of the pixel on either side. Without it, upright strokes must stay where they are. */
    soften: number
    /** How far an edge may stray, in pixels. */
    slackX: number
    slackY: number
  }
  /** For the mean colour of a few cells. This finds a faint change over an area. */
  tint: {
    levels: number
    /** For the brightness of one cell that is plain in both images. */
    plain: number
    brightness: Shares
    colour: Shares
  }
}

const REDRAWN_TINT = {
  levels: 2,
  plain: 4,
  brightness: { share: 0.155, bleed: 0.1 },
  colour: { share: 0.03, bleed: 0.15 },
}

/** From the strictest to the loosest. Set between the noise and the smallest changes in browser renders. */
export const TOLERANCES = {
  /** JPEG and its like. */
  compression: {
    shape: { levels: 8, share: 0.05, bleed: 0.12, soften: 0.25, slackX: 0, slackY: 0 },
    tint: { levels: 2.4, plain: 6, brightness: { share: 0.012, bleed: 0.09 }, colour: { share: 0.01, bleed: 0.2 } },
  },
  /** The same at a low quality. */
  coarse: {
    shape: { levels: 12, share: 0.06, bleed: 0.15, soften: 0.25, slackX: 0, slackY: 0 },
    tint: { levels: 3.5, plain: 8, brightness: { share: 0.02, bleed: 0.15 }, colour: { share: 0.02, bleed: 0.28 } },
  },
  /** One layout at two densities: glyphs are fitted to the rows of pixels, and stay in their columns. */
  hinting: { shape: { levels: 13.5, share: 0.272, bleed: 0, soften: 0, slackX: 0.1, slackY: 1 }, tint: REDRAWN_TINT },
  /** Another renderer, or a move by part of a pixel. */
  rendering: { shape: { levels: 7, share: 0.14, bleed: 0, soften: 0.25, slackX: 0.5, slackY: 1 }, tint: REDRAWN_TINT },
} satisfies Record<string, Tolerance>

/** What separates two images where nothing has changed. */
export type Noise = 'none' | keyof typeof TOLERANCES
