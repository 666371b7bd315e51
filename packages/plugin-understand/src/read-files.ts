import {
  type Caller,
  type Context,
  hasParts,
  type JoinedReading,
  joinSections,
  MAX_RESULT_BYTES,
  nameOfArgument,
  type PartsRequest,
  readParts,
  sectionOf,
  type Vision,
  withImages,
  workspaceFiles,
} from '@dsh-image/core-host'
import { createSlots, InputError, MAX_PARTS_PER_CALL, withOwnSignal, withSlot } from '@dsh-image/core-image'
import { expandArgument } from './folders.ts'

export interface FilesRequest extends Omit<PartsRequest, 'hasModel' | 'signal' | 'maxBytes'> {
  given: string[]
}

// As many as an endpoint is sent at once, and as many again being prepared.
const FILES_AT_ONCE = 30
// A document in a folder gets its share of the result, and at least a few pages.
const MIN_BYTES_PER_FILE = 12_000

/** Reads a call's arguments together. With a folder or a glob among them, it answers for each file by itself. */
export async function readFiles(
  ctx: Context,
  vision: Vision,
  request: FilesRequest,
  caller: Caller,
): Promise<JoinedReading> {
  const { given, mode, prompt, read } = request
  const { signal } = caller

  // Colours are measured here, so that works while reading is turned off.
  const open: Vision['withImages'] =
    mode === 'colors'
      ? (names, ...rest) => withImages(ctx, names, vision.settings().value.allowHosts, ...rest)
      : vision.withImages
  const readTogether = (names: string[], maxBytes?: number) =>
    open(names, caller, async (images) => {
      if (!hasParts(images, mode)) return read(images, prompt)
      const hasModel = (await vision.pipeline(caller)).readers.length > 0
      const question = prompt?.trim() || (mode === 'describe' ? vision.settings().value.prompt : undefined)
      return readParts(images, { ...request, prompt: question, hasModel, maxBytes, signal })
    })

  const files = await workspaceFiles(ctx, caller)
  const expansions = await Promise.all(given.map((argument) => expandArgument(argument, files)))
  if (!expansions.some(Boolean)) return readTogether(given)

  const names = [...new Set(given.flatMap((argument, index) => expansions[index]?.paths ?? argument))]
  if (names.length > MAX_PARTS_PER_CALL) {
    throw new InputError(
      `That is ${names.length} files, over the limit of ${MAX_PARTS_PER_CALL} a call. Pick fewer with a glob, such as shots/a*.png.`,
    )
  }
  const slots = createSlots(FILES_AT_ONCE)
  const maxBytes = Math.max(MAX_RESULT_BYTES / names.length, MIN_BYTES_PER_FILE)
  const sections = await withOwnSignal(signal, (waiting) =>
    Promise.all(
      names.map(async (name, index) => ({
        ...(await sectionOf(`file ${index + 1}`, signal, () =>
          withSlot(slots, { signal: waiting }, () => readTogether([name], maxBytes)),
        )),
        name: nameOfArgument(name),
      })),
    ),
  )
  const joined = joinSections(sections)
  return {
    ...joined,
    complete: joined.complete && expansions.every((expansion) => expansion?.complete ?? true),
    notes: [...joined.notes, ...expansions.flatMap((expansion) => expansion?.notes ?? [])],
  }
}
