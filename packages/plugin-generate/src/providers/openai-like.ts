import { imagesApi } from './images-api.ts'
import { listed, type ModelFamily, squares } from './model-family.ts'
import type { GenerationProvider } from './provider.ts'

const GPT_IMAGE = { batch: 4, references: [0, 16], mask: 'clear', transparent: true } satisfies Partial<ModelFamily>

export const openai: GenerationProvider = {
  // biome-ignore format: a table, one family a line
  families: [
    { match: /gpt-image-1|chatgpt-image/, ...GPT_IMAGE, sizes: listed('1024x1024 1536x1024 1024x1536') },
    { match: /gpt-image/, ...GPT_IMAGE, sizes: { step: 16, sides: [16, 3840], area: [655_360, 8_294_400], maxRatio: 3 } },
    { match: /dall-e-3/, sizes: listed('1024x1024 1792x1024 1024x1792') },
    { match: /dall-e-2/, sizes: listed('256x256 512x512 1024x1024'), batch: 4, references: [0, 1], mask: 'clear' },
    // Gateways rename models, so an unknown one may do all that the API allows. Many ignore `n`.
    { match: /./, ...GPT_IMAGE, batch: 1 },
  ],
  run: imagesApi({ sizeField: 'size', countField: 'n' }),
}

export const siliconflow: GenerationProvider = {
  // biome-ignore format: a table, one family a line
  families: [
    { match: /qwen-image-edit-\d/, sizes: 'fixed', references: [1, 3] },
    { match: /qwen-image-edit/, sizes: 'fixed', references: [1, 1] },
    { match: /qwen-image/, sizes: listed('1328x1328 1664x928 928x1664 1472x1140 1140x1472 1584x1056 1056x1584') },
    { match: /kolors/, sizes: { step: 8, sides: [512, 2048] }, batch: 4, references: [0, 1] },
    { match: /./, references: [0, 3] },
  ],
  run: imagesApi({
    sizeField: 'image_size',
    sizeRequired: true,
    countField: 'batch_size',
    references: ([image, image2, image3]) => ({ image, image2, image3 }),
  }),
}

export const seedream: GenerationProvider = {
  isAt: (_base, model) => /seedream/i.test(model),
  // biome-ignore format: a table, one family a line
  families: [
    { match: /seedream-3/, sizes: { area: squares(512, 2048) } },
    { match: /seedream-4[.-]0/, sizes: { area: [1280 * 720, 4096 ** 2] }, references: [0, 10] },
    { match: /seedream-5[.-]0.(pro|flash)/, sizes: { area: [1280 * 720, 4_624_220] }, references: [0, 10] },
    // The usual id of 5.0 lite has no "lite".
    { match: /seedream-(4[.-]5|5[.-]0)/, sizes: { area: [3_686_400, 4096 ** 2] }, references: [0, 14] },
    // An `ep-…` id hides the model. This range suits every one from 4.0 on.
    { match: /./, sizes: { area: [3_686_400, 4_624_220] }, references: [0, 10] },
  ],
  run: imagesApi({
    sizeField: 'size',
    references: (urls) => ({ image: urls.length > 1 ? urls : urls[0] }),
    fields: { watermark: false },
  }),
}

export const zhipu: GenerationProvider = {
  isAt: ({ pathname }) => /\/paas\/v4(\/|$)/.test(pathname),
  // biome-ignore format: a table, one family a line
  families: [
    { match: /glm-image/, sizes: { step: 32, sides: [1024, 2048] } },
    { match: /./, sizes: { step: 16, sides: [512, 2048], area: [512 ** 2, 2 ** 21] } },
  ],
  run: imagesApi({ sizeField: 'size' }),
}
