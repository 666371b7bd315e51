// Checks a graph against what the server has installed, without running it.

import { at, type JsonObject, textAt } from '@dsh-image/core-protocols'
import type { ProviderContext } from '../provider.ts'
import { getRoute } from './api.ts'
import { describeNode, type Graph, type GraphNode, upstreamOf, workflowFailure } from './graph.ts'

const MODEL_FILE = /\.(safetensors|sft|ckpt|pth?|bin|gguf|onnx)$/i
const MAX_SHOWN_CHOICES = 5

type Bilingual = { en: string; zh: string }

/** Throws what is missing or out of range. */
export async function checkGraph(graph: Graph, context: ProviderContext): Promise<void> {
  const classes = [...new Set(Object.values(graph).map(({ class_type }) => class_type))]
  const replies = await Promise.all(classes.map((name) => getRoute(context, `object_info/${encodeURIComponent(name)}`)))
  const installed: JsonObject = Object.assign({}, ...replies)
  const missing = classes.filter((name) => !installed[name])
  if (missing.length > 0) {
    throw workflowFailure(
      `ComfyUI has no node of the type ${missing.join(', ')}`,
      'Install the custom nodes that provide it, or update ComfyUI, and restart it.',
      `ComfyUI 缺少节点类型 ${missing.join('、')}。请安装提供它的自定义节点或更新 ComfyUI，然后重启。`,
    )
  }
  const outputs = Object.keys(graph).filter((id) => at(installed[graph[id]?.class_type ?? ''], 'output_node'))
  if (outputs.length === 0)
    throw workflowFailure(
      'The workflow has no output',
      'Add a Save Image node, and export it again.',
      '工作流没有输出。请添加“保存图像”节点，再重新导出。',
    )

  const faults = [...upstreamOf(graph, outputs)].flatMap((id) => {
    const { class_type, inputs } = graph[id] as GraphNode
    const { required, optional } = (at(installed[class_type], 'input') ?? {}) as Record<string, JsonObject | undefined>
    return Object.entries({ ...required, ...optional }).flatMap(([name, spec]) => {
      const where = { en: `${name} of ${describeNode(graph, id)}`, zh: `节点 ${id}（${class_type}）的 ${name}` }
      if (name in inputs) return valueFault(inputs[name], spec, where) ?? []
      // An input that grows is saved as `name.first`, `name.second` and so on.
      const grows = textAt(spec, '0').startsWith('COMFY_')
      return required?.[name] && !grows ? { en: `The input ${where.en} is missing`, zh: `缺少${where.zh}` } : []
    })
  })
  if (faults.length > 0)
    throw workflowFailure(
      faults.map(({ en }) => en).join('. '),
      'Install what is missing, or correct the workflow and export it again.',
      `${faults.map(({ zh }) => zh).join('。')}。请安装缺少的内容，或修正工作流后重新导出。`,
    )
}

/** A `spec` is a type or a list of choices, then its options. */
function valueFault(value: unknown, spec: unknown, where: Bilingual): Bilingual | undefined {
  if (typeof value === 'number' && (value < Number(at(spec, '1.min')) || value > Number(at(spec, '1.max'))))
    return { en: `${value} is out of range for ${where.en}`, zh: `${value} 超出了${where.zh} 的范围` }
  const choices = at(spec, '0') === 'COMBO' ? at(spec, '1.options') : at(spec, '0')
  // Uploads are not all listed.
  if (typeof value !== 'string' || !Array.isArray(choices) || at(spec, '1.image_upload')) return undefined
  if (choices.includes(value)) return undefined
  const shown = choices.slice(0, MAX_SHOWN_CHOICES).join(', ') + (choices.length > MAX_SHOWN_CHOICES ? ', …' : '')
  const isModel = MODEL_FILE.test(value)
  return {
    en: `ComfyUI has no ${isModel ? 'model' : 'choice'} "${value}" for ${where.en}; it has ${shown || 'none'}`,
    zh: `${where.zh} 在 ComfyUI 中没有${isModel ? '模型' : '选项'}“${value}”，现有：${shown || '无'}`,
  }
}
