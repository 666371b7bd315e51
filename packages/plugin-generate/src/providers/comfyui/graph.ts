// A workflow in ComfyUI's API format: nodes by id, whose inputs are values or links to other nodes' outputs.

import { readFile, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { candidatePaths } from '@dsh-image/core-host'
import { codeOf, messageOf } from '@dsh-image/core-image'
import {
  at,
  EndpointFailure,
  isObject,
  type JsonObject,
  parseJson,
  quotePlaceholders,
  textAt,
} from '@dsh-image/core-protocols'

export interface GraphNode {
  class_type: string
  inputs: JsonObject
}

export type Graph = Record<string, GraphNode>

export type NodeLink = [node: string, output: number]

const MAX_WORKFLOW_BYTES = 20_000_000
const HOW_TO_EXPORT = 'In ComfyUI, choose File → Export (API), and set workflow to that file.'
const HOW_TO_EXPORT_ZH = '请在 ComfyUI 中选择“文件 → 导出 (API)”，再填写该文件的路径。'

export const isLink = (value: unknown): value is NodeLink =>
  Array.isArray(value) && value.length === 2 && typeof value[1] === 'number'

export const describeNode = (graph: Graph, id: string) => `node ${id} (${graph[id]?.class_type})`

/** A fault of the workflow, which no retry can fix. `chinese` is for those that the settings page's Test can show. */
export const workflowFailure = (reason: string, advice: string, chinese?: string) =>
  new EndpointFailure('setting', reason, { advice, chinese })

/** A relative path starts in the host's home, beside the settings. */
export async function readGraph(given: string): Promise<Graph> {
  const path = resolve(dshHomePath(), candidatePaths(given)[0] ?? given)
  const text = await readText(path).catch((error) => {
    const code = codeOf(error)
    throw workflowFailure(
      `The workflow ${path} could not be read (${code ?? messageOf(error)})`,
      "Check the endpoint's workflow.",
      `无法读取工作流 ${path}（${code ?? `须为不超过 ${MAX_WORKFLOW_BYTES / 1e6} MB 的文件`}）。请检查工作流文件的路径。`,
    )
  })
  const parsed = parseJson(quotePlaceholders(text))
  if (Array.isArray(at(parsed, 'nodes')))
    throw workflowFailure(
      `The workflow ${path} is in the editor's format, not in API format`,
      HOW_TO_EXPORT,
      `工作流 ${path} 是编辑器格式，不是 API 格式。${HOW_TO_EXPORT_ZH}`,
    )
  const body = at(parsed, 'prompt.class_type') ? parsed : (at(parsed, 'prompt') ?? parsed)
  const nodes = Object.entries(isObject(body) ? body : {}).filter(([, node]) => isObject(at(node, 'inputs')))
  if (nodes.length === 0)
    throw workflowFailure(
      `${path} is not a ComfyUI workflow in JSON`,
      HOW_TO_EXPORT,
      `${path} 不是 JSON 格式的 ComfyUI 工作流。${HOW_TO_EXPORT_ZH}`,
    )
  const [untyped] = nodes.find(([, node]) => !textAt(node, 'class_type')) ?? []
  if (untyped) {
    const advice = 'Install the custom node that it needs, and export the workflow again.'
    throw workflowFailure(
      `Node ${untyped} of ${path} has no class_type`,
      advice,
      `${path} 的节点 ${untyped} 缺少 class_type。请安装它所需的自定义节点，再重新导出。`,
    )
  }
  return Object.fromEntries(nodes) as Graph
}

async function readText(path: string): Promise<string> {
  const facts = await stat(path)
  if (!facts.isFile() || facts.size > MAX_WORKFLOW_BYTES)
    throw new Error(`it is not a file of at most ${MAX_WORKFLOW_BYTES / 1e6} MB`)
  const bytes = await readFile(path)
  // The decoder drops a byte order mark. Windows PowerShell writes UTF-16.
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes)
}

/** `starts` and all that they are made from, through the inputs that `follows` admits. */
export function upstreamOf(graph: Graph, starts: string[], follows = (_input: string) => true): Set<string> {
  const found = new Set(starts.filter((id) => graph[id]))
  for (const id of found) {
    for (const [input, value] of Object.entries(graph[id]?.inputs ?? {})) {
      if (isLink(value) && graph[value[0]] && follows(input)) found.add(String(value[0]))
    }
  }
  return found
}

/** The nodes that lead to an image, in the order of the file. Exports often hold others. */
export function nodesInUse(graph: Graph): [id: string, node: GraphNode][] {
  const all = Object.entries(graph)
  const outputs = [/save/i, /preview/i, /./]
    .map((kind) => all.filter(([, { class_type }]) => kind.test(class_type)).map(([id]) => id))
    .find(({ length }) => length > 0)
  const used = upstreamOf(graph, outputs ?? [])
  return all.filter(([id]) => used.has(id))
}
