import type { Size } from '@dsh-image/core-image'
import type { JsonObject } from '@dsh-image/core-protocols'
import { type Graph, isLink, upstreamOf } from './graph.ts'
import { PLACEHOLDER, type Slot, type Workflow } from './slots.ts'

/** What one job puts into a workflow. Images are the names that the server gave their uploads. */
export interface JobValues {
  prompt: string
  seed: number
  size?: Size
  images: string[]
  mask?: string
}

const DEFAULT_SIZE = { width: 1024, height: 1024 }
// In pixels. ComfyUI's latent images are an eighth of the picture's size.
const LATENT_STEP = 8
const MASK_NODE = 'dsh-image-mask'

/** The size that a workflow was saved with, if it is given as numbers. */
export function savedSize({ graph, canvas = '' }: Workflow): Size | undefined {
  return sizeIn(graph[canvas]?.inputs)
}

function sizeIn({ width, height }: JsonObject = {}): Size | undefined {
  return typeof width === 'number' && typeof height === 'number' && width * height > 0 ? { width, height } : undefined
}

/** A copy of the graph for one image. Values are set in the parsed graph, so no text can change its structure. */
export function fillWorkflow(workflow: Workflow, { prompt, seed, size, images, mask }: JobValues): Graph {
  const graph = structuredClone(workflow.graph)
  const set = ([id, input]: Slot, value: unknown) => Object.assign(graph[id]?.inputs ?? {}, { [input]: value })
  const named: JsonObject = { ...(size ?? DEFAULT_SIZE), prompt, seed, image: images[0], mask }
  for (const [id, { inputs }] of Object.entries(graph)) {
    for (const [input, value] of Object.entries(inputs)) {
      if (typeof value === 'string') set([id, input], withPlaceholders(value, named))
    }
    if (inputs.batch_size && inputs.width) inputs.batch_size = 1
  }
  for (const slot of workflow.prompt) set(slot, prompt)
  for (const slot of workflow.seed) set(slot, seed)
  for (const [index, id] of workflow.images.entries()) set([id, 'image'], images[index])
  if (size && workflow.canvas) resize(graph, workflow.canvas, size)
  if (!mask) return graph

  for (const id of workflow.masks) set([id, 'image'], mask)
  if (workflow.alphaMasks.length > 0) graph[MASK_NODE] = { class_type: 'LoadImageMask', inputs: { image: mask } }
  for (const slot of workflow.alphaMasks) set(slot, [MASK_NODE, 0])
  // Our mask is white on black, with no transparency.
  for (const { class_type, inputs } of Object.values(graph)) {
    const file = isLink(inputs.image) ? graph[inputs.image[0]]?.inputs.image : inputs.image
    if (file === mask && /^(LoadImageMask|ImageToMask)$/.test(class_type)) inputs.channel = 'red'
  }
  return graph
}

/** A placeholder that stands alone keeps its value's type. */
function withPlaceholders(text: string, named: JsonObject): unknown {
  const [first] = text.matchAll(PLACEHOLDER)
  if (first?.[0] === text.trim()) return named[first[1] as string] ?? text
  return text.replace(PLACEHOLDER, (found, name) => String(named[name] ?? found))
}

/** Sets the canvas, the nodes that repeat its size, and later stages in proportion, so that none stretches the image. */
function resize(graph: Graph, canvas: string, size: Size): void {
  const before = { ...graph[canvas]?.inputs }
  const saved = sizeIn(before)
  const onGrid = (length: number) => LATENT_STEP * Math.round(length / LATENT_STEP)
  for (const [id, { inputs }] of Object.entries(graph)) {
    const own = sizeIn(inputs)
    if (String([inputs.width, inputs.height]) === String([before.width, before.height])) {
      Object.assign(inputs, { width: size.width, height: size.height })
    } else if (saved && own && upstreamOf(graph, [id]).has(canvas)) {
      inputs.width = onGrid((own.width * size.width) / saved.width)
      inputs.height = onGrid((own.height * size.height) / saved.height)
    }
  }
}
