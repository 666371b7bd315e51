// What is known of each provider.

/** What an endpoint reads without scaling it down again, and how much one request may hold. */
export interface ImageLimits {
  maxSide: number
  maxShortSide?: number
  maxPixels: number
  maxImages: number
  /** Of one encoded image, before base64. */
  maxBytes: number
}

export interface Provider {
  id: string
  name: string
  nameZh?: string
  baseUrl: string
  /** Matches the `host` of an address, port included. Absent where the usual port is one that any server may use. */
  host?: RegExp
  limits?: Partial<ImageLimits>
  /** Models whose limits differ from the provider's. The first match wins. */
  models?: { match: RegExp; limits: Partial<ImageLimits> }[]
  /** The Chat field for the output cap, where it is not `max_tokens`. */
  capField?: 'max_completion_tokens'
  authHeader?: string
  /** For servers that answer one request at a time, where the rest would time out in their queue. */
  maxRequests?: number
  /** Sent with every vision request, under the endpoint's own `extraBody`. */
  extraBody?: Record<string, unknown>
}

/** For an unknown server. The side and area are what older Claude models read without scaling. */
export const DEFAULT_LIMITS: ImageLimits = { maxSide: 1568, maxPixels: 1_150_000, maxImages: 16, maxBytes: 3_500_000 }

const OPENAI_FAMILY = {
  capField: 'max_completion_tokens',
  limits: { maxSide: 2048, maxPixels: 2500 * 32 * 32 },
  models: [
    { match: /gpt-4o|gpt-4\.1(?!-(mini|nano))/, limits: { maxShortSide: 768 } },
    { match: /mini|nano/, limits: { maxPixels: 1536 * 32 * 32 } },
  ],
} satisfies Partial<Provider>

const onLoopback = (port: number) => new RegExp(`^(localhost|127\\.0\\.0\\.1|\\[::1\\]):${port}$`)

export const PROVIDERS: readonly Provider[] = [
  {
    id: 'dashscope',
    name: 'Alibaba DashScope',
    nameZh: '阿里云百炼',
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    host: /^(dashscope(-\w+)?|.+\.maas)\.aliyuncs\.com$/,
    limits: { maxSide: 4096, maxPixels: 2_500_000 },
  },
  {
    id: 'deepseek',
    name: 'DeepSeek',
    baseUrl: 'https://api.deepseek.com',
    host: /^api\.deepseek\.com$/,
    limits: { maxSide: 4096, maxPixels: 1300 * 1300 },
    extraBody: { thinking: { type: 'disabled' } },
  },
  {
    id: 'zhipu',
    name: 'Zhipu',
    nameZh: '智谱',
    baseUrl: 'https://open.bigmodel.cn/api/paas/v4',
    host: /^(open\.bigmodel\.cn|api\.z\.ai)$/,
    models: [
      { match: /glm-4v-flash/, limits: { maxImages: 1 } },
      { match: /glm-4v-plus/, limits: { maxImages: 5 } },
    ],
  },
  {
    id: 'siliconflow',
    name: 'SiliconFlow',
    nameZh: '硅基流动',
    baseUrl: 'https://api.siliconflow.cn/v1',
    host: /^api\.siliconflow\.(cn|com)$/,
  },
  {
    id: 'kimi',
    name: 'Kimi',
    baseUrl: 'https://api.moonshot.cn/v1',
    host: /^api\.moonshot\.(cn|ai)$/,
    limits: { maxSide: 2000, maxPixels: 2_500_000 },
    capField: 'max_completion_tokens',
  },
  {
    id: 'ark',
    name: 'Volcengine Ark',
    nameZh: '火山方舟',
    baseUrl: 'https://ark.cn-beijing.volces.com/api/v3',
    host: /^ark\..+\.volces\.com$/,
    limits: { maxSide: 2000, maxPixels: 1280 * 1764 },
  },
  { id: 'openai', name: 'OpenAI', baseUrl: 'https://api.openai.com/v1', host: /^api\.openai\.com$/, ...OPENAI_FAMILY },
  {
    id: 'azure',
    name: 'Azure OpenAI',
    baseUrl: 'https://RESOURCE.openai.azure.com/openai/v1',
    host: /\.(openai|cognitiveservices|services\.ai)\.azure\.com$/,
    authHeader: 'api-key',
    ...OPENAI_FAMILY,
  },
  {
    id: 'anthropic',
    name: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    host: /^api\.anthropic\.com$/,
    models: [{ match: /claude-[a-z]+-(4-[7-9]|[5-9])(?!\d)/, limits: { maxSide: 2576, maxPixels: 4600 * 28 * 28 } }],
  },
  {
    id: 'gemini',
    name: 'Google Gemini',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    host: /^generativelanguage\.googleapis\.com$/,
  },
  { id: 'openrouter', name: 'OpenRouter', baseUrl: 'https://openrouter.ai/api/v1', host: /^openrouter\.ai$/ },
  // Ollama's default context of 4k tokens holds about two full images and an answer.
  {
    id: 'ollama',
    name: 'Ollama',
    baseUrl: 'http://localhost:11434/v1',
    host: /:11434$/,
    maxRequests: 2,
    limits: { maxImages: 2 },
  },
  { id: 'lmstudio', name: 'LM Studio', baseUrl: 'http://localhost:1234/v1', host: onLoopback(1234), maxRequests: 2 },
  { id: 'llamacpp', name: 'llama.cpp', baseUrl: 'http://localhost:8080/v1' },
  { id: 'vllm', name: 'vLLM', baseUrl: 'http://localhost:8000/v1', host: onLoopback(8000) },
]

export function providerAt(url: URL): Provider | undefined {
  return PROVIDERS.find((provider) => provider.host?.test(url.host))
}

/** The limits for one endpoint: its own settings over its model's, over its provider's, over the defaults. */
export function limitsFor(
  provider: Provider | undefined,
  endpoint: { model: string; maxPixels?: number; maxImages?: number },
): ImageLimits {
  const model = provider?.models?.find(({ match }) => match.test(endpoint.model))
  const known = { ...DEFAULT_LIMITS, ...provider?.limits, ...model?.limits }
  const { maxPixels = known.maxPixels, maxImages = known.maxImages } = endpoint
  // A larger area is of use only if the sides may grow with it.
  const growth = Math.max(1, Math.sqrt(maxPixels / known.maxPixels))
  return { ...known, maxPixels, maxImages, maxSide: Math.floor(known.maxSide * growth) }
}
