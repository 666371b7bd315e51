import {
  codeOf,
  createSlots,
  type Files,
  type Image,
  locateImage,
  MAX_IMAGE_BYTES,
  type OpenOptions,
  withOwnSignal,
  withSlot,
} from '@dsh-image/core-protocols'
import { type Caller, workingDirectoryOf } from '../caller.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import { readHandle } from './handles.ts'

/** Opens image arguments in parallel: paths, URLs and handles. One bad argument stops the others. */
export function openImages(
  ctx: Context,
  given: readonly string[],
  allowHosts: readonly string[],
  caller: Caller,
): Promise<Image[]> {
  return withOwnSignal(caller.signal, async (signal) => {
    const files = await workspaceFiles(ctx, { ...caller, signal })
    const handle = (text: string) => readHandle(ctx, text, signal)
    return Promise.all(
      given.map((argument) => locateImage(argument, { files, handle, allowHosts, ...openOptions(ctx, signal) })),
    )
  })
}

/** For `openImage`: what other plugins offer to draw with. */
export function openOptions(ctx: Context, signal: AbortSignal): OpenOptions & { signal: AbortSignal } {
  const [svgRenderer] = hubOf(ctx).svgRenderers
  return { svgRenderer, signal }
}

export function fileSystemOf(ctx: Context): Context['fs'] {
  const fs = ctx.get('fs')
  if (!fs) throw new Error('This host has no file system service, so paths cannot be used.')
  return fs
}

/** The host's file system as the caller sees it. */
export async function workspaceFiles(ctx: Context, caller: Caller): Promise<Files> {
  const { signal } = caller
  // The host holds a file twice while it reads it, so a call's files take turns.
  const reading = createSlots(1)
  const cwd = await workingDirectoryOf(ctx, caller)
  const resolve = (path: string) => fileSystemOf(ctx).resolve(path, { cwd, signal })
  return {
    async stat(path) {
      try {
        return await fileSystemOf(ctx).stat(await resolve(path), signal)
      } catch (error) {
        if (/^FS_NOT_(FOUND|DIRECTORY)$/.test(codeOf(error) ?? '')) return undefined
        throw error
      }
    },
    list: async (folder) => (await fileSystemOf(ctx).listDir(await resolve(folder), signal)).map(({ name }) => name),
    read: (path) =>
      withSlot(reading, signal, async () => fileSystemOf(ctx).readBytes(await resolve(path), signal, MAX_IMAGE_BYTES)),
  }
}
