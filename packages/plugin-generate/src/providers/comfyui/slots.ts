// Finds where a workflow takes its prompt, size, seed and images, by its placeholders or else by following its links.
import {
  describeNode,
  type Graph,
  isLink,
  type NodeLink,
  nodesInUse,
  readGraph,
  upstreamOf,
  workflowFailure,
} from './graph.ts'

/** One input of one node. */
export type Slot = [node: string, input: string]

export interface Workflow {
  graph: Graph
  placeholders: Set<string>
  // A kind of value that has a placeholder has no slots.
  prompt: Slot[]
  seed: Slot[]
  /** The node that makes the empty picture. */
  canvas?: string
  /** The nodes that load a reference, in order. */
  images: string[]
  /** The nodes that load the mask, as a file of its own. */
  masks: string[]
  /** The inputs that take the mask from a loaded image's transparency. */
  alphaMasks: Slot[]
}

export const PLACEHOLDER = /\{\{\s*(prompt|width|height|seed|image|mask)\s*\}\}/g

const TEXT_INPUT = /^(text(_[gl])?|prompt|positive(_prompt)?|t5xxl|clip_[gl]|llama|user_prompt|value|string)$/
// What a positive prompt passes through on its way to a sampler.
const CARRIES_PROMPT = /^(positive|cond|text|prompt|string|value|t5xxl|clip_[gl]|user_prompt|on_(true|false))/
const MASK_OUTPUT = 1

export async function loadWorkflow(path: string): Promise<Workflow> {
  const graph = await readGraph(path)
  const nodes = nodesInUse(graph)
  const inputs = nodes.flatMap(([id, { inputs }]) =>
    Object.entries(inputs).map(([name, value]) => ({ id, name, value })),
  )
  const namesIn = (value: unknown) => [...String(value).matchAll(PLACEHOLDER)].map(([, name = '']) => name)
  const placeholders = new Set(inputs.flatMap(({ value }) => namesIn(value)))
  const unless = <T>(name: string, find: () => T[]) => (placeholders.has(name) ? [] : find())
  const ofClass = (kind: RegExp) => nodes.filter(([, node]) => kind.test(node.class_type)).map(([id]) => id)
  const marked = (name: string) => inputs.filter(({ value }) => namesIn(value).includes(name)).map(({ id }) => id)
  const usersOf = (id: string) => inputs.filter(({ value }) => isLink(value) && String(value[0]) === id)
  const isMaskFile = (id: string) => usersOf(id).every((user) => graph[user.id]?.class_type === 'ImageToMask')

  const loaders = ofClass(/^LoadImage(Output)?$/)
  const masks = unless('mask', () => [...ofClass(/^LoadImageMask$/), ...loaders.filter(isMaskFile)]).filter(
    (id) => !marked('image').includes(id),
  )
  const images = unless('image', () => loaders.filter((id) => ![...masks, ...marked('mask')].includes(id)))
  const alphaUsers = (id: string) =>
    usersOf(id).filter(({ name, value }) => name.startsWith('mask') && (value as NodeLink)[1] === MASK_OUTPUT)
  // The mask lies over the first reference.
  images.sort((a, b) => alphaUsers(b).length - alphaUsers(a).length)
  const alphaSources = placeholders.has('mask') ? marked('mask') : [...marked('image'), ...images.slice(0, 1)]
  return {
    graph,
    placeholders,
    prompt: unless('prompt', () => promptSlots(graph, path)),
    seed: unless('seed', () =>
      inputs.filter(({ name }) => /^(noise_)?seed$/.test(name)).map(({ id, name }): Slot => [id, name]),
    ),
    canvas: unless('width', () => ofClass(/^Empty.*Latent/)).find((id) => graph[id]?.inputs.width),
    images,
    masks,
    alphaMasks: alphaSources.flatMap(alphaUsers).map(({ id, name }) => [id, name]),
  }
}

/** The texts that reach a sampler as its positive prompt. Where they differ, only the user knows which is meant. */
function promptSlots(graph: Graph, path: string): Slot[] {
  const nodes = nodesInUse(graph)
  const samplers = nodes.filter(([, { class_type, inputs }]) => 'positive' in inputs || class_type.endsWith('Guider'))
  // A node that calls a hosted model needs no sampler. Beside one, `prompt` may be the negative text.
  const starts = samplers.length > 0 ? samplers : nodes.filter(([, { inputs }]) => 'prompt' in inputs)
  const sources = upstreamOf(
    graph,
    starts.map(([id]) => id),
    (input) => CARRIES_PROMPT.test(input),
  )
  const texts = nodes
    .filter(([id]) => sources.has(id))
    .flatMap(([id, { inputs }]) =>
      Object.entries(inputs).flatMap(([name, text]) =>
        TEXT_INPUT.test(name) && typeof text === 'string' ? { id, name, text } : [],
      ),
    )
  const byNode = Map.groupBy(texts, ({ id }) => id)
  const distinct = new Set([...byNode.values()].map(([first]) => first?.text.trim()))
  if (distinct.size === 1) return texts.map(({ id, name }) => [id, name])
  const places = [...byNode.keys()].map((id) => describeNode(graph, id)).join(', ')
  throw workflowFailure(
    places ? `The workflow ${path} has several prompts: ${places}` : `No prompt was found in the workflow ${path}`,
    'Write {{prompt}} in the text that is to take the prompt.',
    `${places ? '工作流中有多个提示词' : '工作流中找不到提示词'}。请在要填入提示词的文本中写上 {{prompt}}。`,
  )
}
