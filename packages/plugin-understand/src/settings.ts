import type { Section } from '@dsh-image/core-host'

export const section: Section<{ hideReadImage: boolean }> = {
  name: 'image-understand',
  fields: { hideReadImage: { kind: 'switch', default: true } },
  page: {
    order: 20,
    words: {
      en: {
        title: 'Understanding tool',
        fields: {
          hideReadImage: ['Hide read_image from text-only models', 'They cannot use it, and would try it first.'],
        },
      },
      zh: {
        title: '识图工具',
        fields: { hideReadImage: ['对纯文本模型隐藏 read_image', '纯文本模型用不了这个工具，却常会先尝试它。'] },
      },
    },
  },
}
