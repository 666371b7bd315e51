import {
  type EndpointCalls,
  type EndpointEntry,
  httpEndpointFields,
  type Section,
  type SectionPage,
} from '@dsh-image/core-host'
import { PROVIDERS } from '@dsh-image/core-protocols'
import { checkGenerationEndpoint, type GenerationEndpoint, PRESETS } from './providers/index.ts'
import { isSize, SIZE_FORMS } from './request/sizes.ts'

export interface GenerateSettings {
  endpoints: EndpointEntry<GenerationEndpoint>[]
  defaultSize: string
  outputDir: string
}

const GENERATION_TIMEOUT_MS = 300_000

export const generateSection: Section<GenerateSettings> = {
  name: 'image-generate',
  fields: {
    endpoints: {
      kind: 'endpoints',
      check: checkGenerationEndpoint,
      fields: {
        ...httpEndpointFields(GENERATION_TIMEOUT_MS),
        workflow: { kind: 'text' },
        provider: { kind: 'choice', default: 'auto', of: ['auto', ...Object.keys(PRESETS)] },
      },
    },
    defaultSize: {
      kind: 'text',
      default: '',
      form: { test: isSize, en: SIZE_FORMS, zh: '尺寸（如 1024x1024）或比例（如 16:9）' },
    },
    outputDir: { kind: 'text', default: 'generated' },
  },
}

export function pageWith(calls: EndpointCalls): SectionPage {
  return {
    order: 50,
    endpoints: {
      presets: [
        ...PROVIDERS.flatMap((row) =>
          Object.values(PRESETS).flatMap((preset) => (preset.id === row.id ? { ...row, ...preset } : [])),
        ),
        { name: 'ComfyUI', baseUrl: 'http://localhost:8188', values: { provider: 'comfyui' } },
      ],
      inPlaceOfModel: { field: 'workflow', when: ['provider', 'comfyui'] },
      ...calls,
    },
    words: {
      en: {
        title: 'Generating images',
        fields: {
          defaultSize: ['Default size', 'Such as 1024x1024 or 16:9.', 'The model decides'],
          outputDir: ['Save to folder', 'Inside the workspace.'],
          'endpoint.provider': ['Provider API'],
          'endpoint.workflow': [
            'Workflow file',
            'Save it in ComfyUI with File → Export (API).',
            'The full path of the file',
          ],
        },
        testCost: {
          question: 'This test makes one image, and your provider charges for it.',
          action: 'Make one image',
        },
      },
      zh: {
        title: '图片生成',
        fields: {
          defaultSize: ['默认尺寸', '例如 1024x1024 或 16:9。', '由模型决定'],
          outputDir: ['保存目录', '位于工作区内。'],
          'endpoint.provider': ['接口类型'],
          'endpoint.workflow': ['工作流文件', '在 ComfyUI 中通过“文件 → 导出 (API)”保存。', '文件的完整路径'],
        },
        testCost: { question: '测试会生成一张图片，服务商将按一张图片计费。', action: '生成一张' },
      },
    },
  }
}
