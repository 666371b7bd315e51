// The nodes of the ComfyUI stand-in, as `/object_info` gives them, and how a graph is validated against them.
import type { Json } from './wire.ts'

const TEXT = ['STRING', {}]
const SIDE = ['INT', { min: 16, max: 16_384 }]
const SEED = ['INT', { min: 0, max: 2 ** 64 }]
const UPLOAD = [[], { image_upload: true }]
const CHANNEL = [['alpha', 'red', 'green', 'blue']]

/** An input that is given as a name alone is a link of that type. */
function node(inputs: Json, output: string[] = []) {
  const required = Object.entries(inputs).map(([name, spec]) => [name, typeof spec === 'string' ? [spec] : spec])
  return { input: { required: Object.fromEntries(required) }, output, output_node: output.length === 0 }
}

const CONDITIONED = { positive: 'CONDITIONING', negative: 'CONDITIONING' }

// biome-ignore format: a table, one node a line
export const COMFY_NODES: Json = {
  CheckpointLoaderSimple: node({ ckpt_name: [['sd15.safetensors', 'sdxl.safetensors']] }, ['MODEL', 'CLIP', 'VAE']),
  CLIPTextEncode: node({ text: TEXT, clip: 'CLIP' }, ['CONDITIONING']),
  TextEncodeQwenImageEdit: node({ prompt: TEXT, clip: 'CLIP', image: 'IMAGE' }, ['CONDITIONING']),
  PrimitiveStringMultiline: node({ value: TEXT }, ['STRING']),
  ConditioningCombine: node({ conditioning_1: 'CONDITIONING', conditioning_2: 'CONDITIONING' }, ['CONDITIONING']),
  FluxGuidance: node({ conditioning: 'CONDITIONING' }, ['CONDITIONING']),
  BasicGuider: node({ model: 'MODEL', conditioning: 'CONDITIONING' }, ['GUIDER']),
  RandomNoise: node({ noise_seed: SEED }, ['NOISE']),
  SamplerCustomAdvanced: node({ noise: 'NOISE', guider: 'GUIDER', latent_image: 'LATENT' }, ['LATENT']),
  EmptyLatentImage: node({ width: SIDE, height: SIDE, batch_size: ['INT', { min: 1 }] }, ['LATENT']),
  LatentUpscale: node({ samples: 'LATENT', width: SIDE, height: SIDE }, ['LATENT']),
  KSampler: node({ model: 'MODEL', seed: SEED, sampler_name: ['COMBO', { options: ['euler'] }], ...CONDITIONED, latent_image: 'LATENT' }, ['LATENT']),
  InpaintModelConditioning: node({ ...CONDITIONED, vae: 'VAE', pixels: 'IMAGE', mask: 'MASK' }, ['CONDITIONING', 'CONDITIONING', 'LATENT']),
  LoadImage: node({ image: UPLOAD }, ['IMAGE', 'MASK']),
  LoadImageMask: node({ image: UPLOAD, channel: CHANNEL }, ['MASK']),
  VAEEncode: node({ pixels: 'IMAGE', vae: 'VAE' }, ['LATENT']),
  VAEDecode: node({ samples: 'LATENT', vae: 'VAE' }, ['IMAGE']),
  SaveImage: node({ images: 'IMAGE', filename_prefix: TEXT }),
  PreviewImage: node({ images: 'IMAGE' }),
}

/** ComfyUI's default graph, with the negative prompt first so that order tells nothing. */
// biome-ignore format: a table, one node a line
export const comfyWorkflow = (): Json => ({
  3: { class_type: 'KSampler', inputs: { seed: 7, sampler_name: 'euler', model: ['4', 0], positive: ['7', 0], negative: ['6', 0], latent_image: ['5', 0] } },
  4: { class_type: 'CheckpointLoaderSimple', inputs: { ckpt_name: 'sd15.safetensors' } },
  5: { class_type: 'EmptyLatentImage', inputs: { width: 512, height: 512, batch_size: 2 } },
  6: { class_type: 'CLIPTextEncode', inputs: { text: 'blurry', clip: ['4', 1] } },
  7: { class_type: 'CLIPTextEncode', inputs: { text: 'a bottle', clip: ['4', 1] } },
  8: { class_type: 'VAEDecode', inputs: { samples: ['3', 0], vae: ['4', 2] } },
  9: { class_type: 'SaveImage', inputs: { filename_prefix: 'ComfyUI', images: ['8', 0] } },
})

/** A graph is accepted if any one of its outputs is sound. */
export function validateGraph(
  graph: Json,
  uploads: string[],
): { error?: object; outputs?: string[]; node_errors: Json } {
  const node_errors: Json = {}
  const refused = (type: string, message: string) => ({ error: { type, message, details: '' }, node_errors })
  const unknown = Object.values<Json>(graph).find(({ class_type }) => !COMFY_NODES[class_type])
  if (unknown) return refused('missing_node_type', `Node '${unknown.class_type}' not found.`)

  function faultOf(value: Json, [type, options = {}]: Json): string | false {
    if (value === undefined) return 'Required input is missing'
    if (Array.isArray(value))
      return (
        COMFY_NODES[graph[value[0]].class_type].output[value[1]] !== type && 'Return type mismatch between linked nodes'
      )
    if (options.image_upload) return !uploads.includes(value) && 'Custom validation failed for node'
    if (type === 'INT') return !(value >= options.min && !(value > options.max)) && 'Value out of range'
    const choices = options.options ?? type
    return Array.isArray(choices) && !choices.includes(value) && 'Value not in list'
  }

  function isSound(id: string): boolean {
    const { class_type, inputs } = graph[id]
    const errors = Object.entries(COMFY_NODES[class_type].input.required).flatMap(([name, spec]) => {
      const message = faultOf(inputs[name], spec)
      return message ? { message, details: `${name}: ${inputs[name]}` } : []
    })
    if (errors.length > 0) node_errors[id] = { errors, class_type }
    const sources = Object.values(inputs).filter(Array.isArray)
    return sources.map(([source]) => isSound(source)).every(Boolean) && errors.length === 0
  }

  const all = Object.keys(graph).filter((id) => COMFY_NODES[graph[id].class_type].output_node)
  if (all.length === 0) return refused('prompt_no_outputs', 'Prompt has no outputs')
  const outputs = all.filter(isSound)
  return outputs.length > 0
    ? { outputs, node_errors }
    : refused('prompt_outputs_failed_validation', 'Prompt outputs failed validation')
}
