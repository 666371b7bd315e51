import {
  type Check,
  type Context,
  keySources,
  rawSections,
  type Vision,
  type VisionEndpoint,
} from '@dsh-image/core-host'
import { messageOf } from '@dsh-image/core-image'
import { readCode } from '../endpoints/read-code.ts'
import { VISION } from '../wire.ts'
import { httpEndpointsOf } from './settings.ts'

const UNCALLED = {
  en: 'Not called, since a test may make a paid image. Use Test in Settings → Images.',
  zh: '未调用，因为测试可能生成一张付费图片。请使用“设置 → 图片”中的“测试”。',
}

/** Asks each vision endpoint to read a drawn code. */
export function checkLive(ctx: Context, vision: Vision, signal: AbortSignal): Promise<Check[]> {
  async function tryEndpoint(endpoint: VisionEndpoint, field: string): Promise<Check> {
    const topic = { en: field, zh: field }
    try {
      const { reading, ms } = await readCode(ctx, endpoint, { field, keys: keySources(ctx), signal })
      if (reading?.correct)
        return {
          level: 'ok',
          topic,
          finding: { en: `Read the test image in ${ms} ms.`, zh: `已在 ${ms} 毫秒内读出测试图片。` },
        }
      const finding = { en: 'Answered, but did not read the test image.', zh: '有响应，但未能读出测试图片。' }
      return {
        level: 'fault',
        topic,
        finding,
        fix: { en: 'Choose a model that takes images.', zh: '请选择支持图片的模型。' },
      }
    } catch (error) {
      return { level: 'fault', topic, finding: { en: 'The call failed.', zh: '调用失败。' }, detail: messageOf(error) }
    }
  }

  const others = rawSections(ctx)
    .filter(({ name }) => name !== VISION)
    .flatMap(httpEndpointsOf)
    .map(({ field }): Check => ({ level: 'note', topic: { en: field, zh: field }, finding: UNCALLED }))
  const { endpoints } = vision.settings().value
  return Promise.all([
    ...endpoints.flatMap(({ settings, field }) => (settings ? tryEndpoint(settings, field) : [])),
    ...others,
  ])
}
