import { existsSync } from 'node:fs'
import type { LlmRuntime } from '@deepseek-ai/dsh-llm'
import { type Budget, createBudget, type Decoder } from '@dsh-image/core-image'
import { createVisionState, type TextReader, type VisionState } from '@dsh-image/core-vision'
import { warn } from './compat/log.ts'
import { rootOf } from './compat/root.ts'
import type { Context } from './host-types.ts'
import type { SectionEntry } from './settings/entry.ts'

/**
 * Where the plugins of one host meet. Each runs its own copy of this code and may be removed at any time, so the
 * hub holds only data, the registrar, and functions that a plugin registers for its own lifetime.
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
  textReaders: Registry<TextReader>
  decoders: Registry<Decoder>
  /** Requests that we send to the host's models. They keep their images. */
  ownRequests: WeakSet<object>
  /** The host's own answer, kept here while the paste gate wraps it. */
  resolveModelInfo?: LlmRuntime['resolveModelInfo']
  /** What the rows of one plugin share, by an id of its own choosing. */
  shared: Map<string, unknown>
}

/** By id. A plugin that is mounted twice registers twice, and its first row serves. */
export type Registry<T> = Map<string, Set<T>>

const HUB = Symbol.for('dsh-image.hub')
const HUB_VERSION = 3

export function hubOf(ctx: Context): Hub {
  const root = rootOf(ctx) as Context & { [HUB]?: Hub }
  root[HUB] ??= {
    version: HUB_VERSION,
    creator: ctx.fiber.name,
    sections: new Map(),
    vision: createVisionState(),
    budget: createBudget(),
    textReaders: new Map(),
    decoders: new Map(),
    shared: new Map(),
    ownRequests: new WeakSet(),
  }
  return root[HUB]
}

/** Whether this plugin can work beside those already loaded. If not, it should stay off; a throw would stop the boot. */
export function isHubCompatible(ctx: Context): boolean {
  const { version, creator } = hubOf(ctx)
  const { name } = ctx.fiber
  if (version === HUB_VERSION) {
    compatiblePlugins(ctx).add(name)
    return true
  }
  const older = version < HUB_VERSION ? creator : name
  warn(ctx, `${name} is off: it and ${creator} are from incompatible releases. Update ${older} and restart.`)
  return false
}

/** The names of those that have found the hub compatible. */
export const compatiblePlugins = (ctx: Context) => sharedState(ctx, 'compatible plugins', new Set<string>())

export function addWhileLoaded<T>(ctx: Context, items: Set<T>, item: T): void {
  ctx.effect(() => {
    items.add(item)
    return () => void items.delete(item)
  })
}

export function itemsAt<T>(registry: Registry<T>, id: string): Set<T> {
  const items = registry.get(id) ?? new Set()
  registry.set(id, items)
  return items
}

const OFFERED_BY = Symbol.for('dsh-image.offeredBy')

type Offer = { [OFFERED_BY]?: string }

export function registerWhileLoaded<T extends object>(ctx: Context, registry: Registry<T>, id: string, item: T): void {
  addWhileLoaded(ctx, itemsAt(registry, id), Object.assign(item, { [OFFERED_BY]: import.meta.filename }))
}

/** A package that is deleted stays loaded until the host restarts, but what it offers has lost its files. */
const isInstalled = ({ [OFFERED_BY]: file }: Offer) => !file || existsSync(file)

/** In the order of their ids, so that load order decides nothing. */
export function registered<T extends object>(registry: Registry<T>): T[] {
  return [...registry.keys()].sort().flatMap((id) => [...(registry.get(id) ?? [])].find(isInstalled) ?? [])
}

export function sharedState<T>(ctx: Context, id: string, initial: T): T {
  const { shared } = hubOf(ctx)
  if (!shared.has(id)) shared.set(id, initial)
  return shared.get(id) as T
}
