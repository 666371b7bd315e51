import { type ApprovalCall, originOf, prepareOutput, saveAndKeep, showSoFar } from '@dsh-image/core-host'
import { errorOf, notesOf, remark, splitNotes } from '@dsh-image/core-image'
import { problemNote } from '@dsh-image/core-protocols'
import { type Arguments, checkArguments } from './arguments.ts'
import { requireConsent } from './consent.ts'
import { look } from './look.ts'
import { cardImages, type Result, type Value } from './result.ts'
import type { Services } from './services.ts'
import { takeDesktop, takePage } from './take.ts'

/** One call of the tool. */
export async function runCall(services: Services, given: Arguments, call: ApprovalCall): Promise<Value> {
  const problems = services.settings().problems.map(problemNote)
  try {
    const result = await screenshot(services, checkArguments(given), call)
    // A reading names the vision settings' problems itself, but they also decide what a page may load.
    const shared = services.vision.settings().problems.map(problemNote)
    return { ...result, ...splitNotes([...problems, ...shared, ...result.notes]) }
  } catch (error) {
    throw errorOf(...notesOf(error), ...problems)
  }
}

async function screenshot(services: Services, args: Arguments, call: ApprovalCall): Promise<Result> {
  if (args.target === 'list') {
    await requireConsent(services, args, call)
    return services.desktop.call('list', undefined, call.signal)
  }
  const output = args.output_path
    ? await prepareOutput(services.ctx, args.output_path, 'screenshot.png', call)
    : undefined
  // The question names the window that was found. A failed search reveals the user's windows, so its error waits for approval.
  const found = args.window
    ? await services.desktop.call('findWindow', args.window, call.signal).catch((error: Error) => error)
    : undefined
  const window = found instanceof Error ? undefined : found
  call.signal.throwIfAborted()
  const screen = args.target === 'page' ? undefined : await requireConsent(services, args, call, window)
  if (found instanceof Error) throw found

  const exact = window ? { ...args, window: `id ${window.id}` } : args
  const { image, notes, ...facts } = await (args.target === 'page' ? takePage : takeDesktop)(services, exact, call)
  const name = facts.page?.title ?? facts.window?.title ?? facts.display?.name
  const origin = originOf(call, { kind: 'captured', name, address: facts.page?.url })
  const { places, notes: faults } = await saveAndKeep(image, output, screen, origin)
  const captured = { ...places, width: image.width, height: image.height }
  const text = `Captured ${[places.handle, places.path].filter(Boolean).join(', saved as ')}.`
  showSoFar(services.ctx, call, { images: cardImages(captured), notes: [remark('captured', text), ...faults] })
  const seen = await look(
    services,
    { ...image, name: places.handle ?? image.name },
    { prompt: args.prompt, screen },
    call,
  )
  return {
    image: captured,
    ...facts,
    ...seen,
    notes: [...notes, ...faults, ...seen.notes],
  }
}
