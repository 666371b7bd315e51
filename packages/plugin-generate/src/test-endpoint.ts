import { countUsage, type TestResult } from '@dsh-image/core-host'
import { type Image, thumbnailOf } from '@dsh-image/core-image'
import { type ConnectOptions, EndpointFailure } from '@dsh-image/core-protocols'
import { createContext } from './job/context.ts'
import { generateImages } from './job/failover.ts'
import { type GenerationEndpoint, providerOf } from './providers/index.ts'

type TestOptions = ConnectOptions & { allowHosts: readonly string[] }

const PROMPT = 'A small red paper boat on calm blue water, flat illustration'
// In pixels, for the settings page.
const THUMBNAIL_SIDE = 320

const CHECKED = {
  en: 'ComfyUI has every node and model that the workflow needs. No image was made.',
  zh: '测试通过：ComfyUI 具备此工作流所需的全部节点和模型。未生成图片。',
}

/** Checks a workflow, or has an endpoint make one image, which is paid for like any other. Throws the cause. */
export async function testEndpoint(endpoint: GenerationEndpoint, options: TestOptions): Promise<TestResult> {
  const started = Date.now()
  const { check } = providerOf(endpoint)
  if (check) {
    await check(endpoint, createContext(endpoint, options))
    return { ms: Date.now() - started, summary: CHECKED }
  }
  const images: Image[] = []
  const onImage = async (image: Image) => void images.push(image)
  const request = { prompt: PROMPT, references: [], count: 1, transparent: false }
  const targets = [{ endpoint, field: options.field }]
  const { failures } = await generateImages(request, { ...options, targets, onImage, onUsage: countUsage })
  const ms = Date.now() - started
  options.signal.throwIfAborted()
  if (!images[0]) throw failures.at(-1) ?? new EndpointFailure('empty', 'The reply holds no image')
  const thumbnail = await thumbnailOf(images[0], THUMBNAIL_SIDE, options.signal)
  return { ms, picture: `data:image/webp;base64,${thumbnail.toString('base64')}` }
}
