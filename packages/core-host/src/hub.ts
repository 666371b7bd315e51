import type { LlmRuntime } from '@deepseek-ai/dsh-llm'
import {
  type Budget,
  createBudget,
  createVisionState,
  type Ocr,
  type SvgRenderer,
  type VisionState,
} from '@dsh-image/core-protocols'
import type { PasteGate } from './conversation/paste-gate.ts'
import type { Context } from './host-types.ts'
import { warn } from './log.ts'
import type { SectionEntry } from './settings/registry.ts'

/**
 * Where the plugins of one host meet. Each runs its own copy of this code and may be removed at any time, so the
 * hub holds only data, and functions that a plugin lends for its own lifetime.
 */
export interface Hub {
  /** Raised when the shape changes in a way that older plugins cannot read. */
  version: number
  /** The row that made the hub, to name it when versions differ. */
  creator: string
  sections: Map<string, SectionEntry>
  vision: VisionState
  budget: Budget
  /** The language that the host's page last reported. */
  pageLanguage?: string
  ocr: Set<Ocr>
  svgRenderers: Set<SvgRenderer>
  /** Requests that we send to the host's models. They keep their images. */
  ownRequests: WeakSet<object>
  /** The host's own answer, kept here while the paste gate wraps it. */
  resolveModelInfo?: LlmRuntime['resolveModelInfo']
  pasteGate?: PasteGate
  /** For each thing that the host allows once, the rows that offer it. The first is doing so. */
  turns?: Map<string, (() => void)[]>
}

const HUB = Symbol.for('dsh-image.hub')
const HUB_VERSION = 2

export function hubOf(ctx: Context): Hub {
  const root = ctx.root as Context & { [HUB]?: Hub }
  root[HUB] ??= {
    version: HUB_VERSION,
    creator: ctx.fiber.name,
    sections: new Map(),
    vision: createVisionState(),
    budget: createBudget(),
    ocr: new Set(),
    svgRenderers: new Set(),
    ownRequests: new WeakSet(),
  }
  return root[HUB]
}

/** Whether this plugin can work beside those already loaded. If not, it should stay off; a throw would stop the boot. */
export function fitsHub(ctx: Context): boolean {
  const { version, creator } = hubOf(ctx)
  if (version === HUB_VERSION) return true
  const { name } = ctx.fiber
  const older = version < HUB_VERSION ? creator : name
  warn(ctx, `${name} is off: it and ${creator} are from incompatible releases. Update ${older} and restart.`)
  return false
}

/** Keeps `item` in one of the hub's sets while the plugin is loaded. */
export function lend<T>(ctx: Context, set: Set<T>, item: T): void {
  ctx.effect(() => {
    set.add(item)
    return () => void set.delete(item)
  })
}
