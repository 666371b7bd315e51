import { type Context, type RawSection, rawSection, type SectionPage } from '@dsh-image/core-host'
import { listModels, PROVIDERS } from '@dsh-image/core-protocols'
import { readCode } from './endpoints/read-code.ts'
import { VISION } from './wire.ts'

/** A section as the page shows it. The shared vision section belongs to no plugin, so it is described here. */
export function pageOf(ctx: Context, { name, page }: RawSection): SectionPage | undefined {
  if (name !== VISION) return page
  return {
    ...VISION_PAGE,
    endpoints: { presets: [...PROVIDERS], listModels, test: (endpoint, options) => readCode(ctx, endpoint, options) },
  }
}

export function endpointToolsOf(ctx: Context, name: string): NonNullable<SectionPage['endpoints']> {
  const tools = pageOf(ctx, rawSection(ctx, name))?.endpoints
  if (!tools) throw new Error(`The plugin of ${name} offers no way to try an endpoint.`)
  return tools
}

const VISION_PAGE: SectionPage = {
  order: 10,
  advanced: ['retries', 'hedgeAfterMs', 'cache', 'allowHosts'],
  words: {
    en: {
      title: 'Reading images',
      fields: {
        enabled: ['Read images', 'When this is off, no image is sent anywhere to be read.'],
        prompt: [
          'Default prompt',
          'Asked when an image comes with no question.',
          'Describe the image and include all legible text.',
        ],
        retries: ['Retries', 'For temporary faults, once no other endpoint is left.'],
        hedgeAfterMs: [
          'Start the backup after (ms)',
          'If an endpoint is silent this long, the next one starts too. 0 turns this off.',
        ],
        'cache.enabled': ['Remember answers', 'The same image and question are not paid for twice.'],
        'cache.ttlSeconds': ['Keep answers for (seconds)'],
        'cache.maxEntries': ['Maximum answers kept'],
        allowHosts: [
          'Allowed private hosts',
          'Image and page URLs may name these hosts of your network.',
          'nas.local, 192.168.1.20',
        ],
      },
    },
    zh: {
      title: '图片识别',
      fields: {
        enabled: ['识别图片', '关闭后，不会把任何图片发出去识别。'],
        prompt: ['默认提示词', '图片没有附带问题时使用。', '描述图片，并写出所有能看清的文字。'],
        retries: ['重试次数', '遇到临时故障且没有其他端点可用时重试。'],
        hedgeAfterMs: ['启用备用端点前等待（毫秒）', '端点超过这个时间没有响应，就同时请求下一个。0 表示不启用。'],
        'cache.enabled': ['缓存识别结果', '同样的图片和问题不会重复计费。'],
        'cache.ttlSeconds': ['缓存有效期（秒）'],
        'cache.maxEntries': ['最多缓存条数'],
        allowHosts: ['允许的内网主机', '图片和网页链接可以指向这些内网主机。', 'nas.local, 192.168.1.20'],
      },
    },
  },
}
