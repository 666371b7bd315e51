import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools'
import { type ApprovalCall, prepareOutput, saveAndKeep } from '@dsh-image/core-host'
import { messageOf } from '@dsh-image/core-image'
import { settingNote } from '@dsh-image/core-protocols'
import { type Arguments, checkArguments, parameters } from './arguments.ts'
import { requireConsent } from './consent.ts'
import { look } from './look.ts'
import { cardMeta, type Result, renderResult, resultSchema } from './result.ts'
import type { Services } from './services.ts'
import { takeDesktop, takePage } from './take.ts'

export function screenshotTool(services: Services): ToolDefinition {
  return defineTool({
    name: 'screenshot',
    description:
      "Capture the user's screen, a window, or a web page (in a fresh browser, with its console errors and failed requests). Returns an image: handle.",
    parameters,
    output: {
      schema: resultSchema,
      render: (_args, value) => renderResult(value),
      presentationMeta: (_args, value) => cardMeta(value),
    },
    isConcurrencySafe: () => true,
    async execute(given, exec) {
      const problems = services.settings().problems.map(settingNote)
      try {
        const result = await screenshot(services, checkArguments(given), exec)
        // A reading names the vision settings' problems itself, but they also decide what a page may load.
        const shared = services.vision.settings().problems.map(settingNote)
        return { ...result, notes: [...new Set([...problems, ...shared, ...result.notes])] }
      } catch (error) {
        exec.signal.throwIfAborted()
        throw new Error([messageOf(error), ...problems].join('\n'), { cause: error })
      }
    },
  })
}

async function screenshot(services: Services, args: Arguments, call: ApprovalCall): Promise<Result> {
  if (args.target === 'list') {
    await requireConsent(services, args, call)
    return services.desktop.call('list', undefined, call.signal)
  }
  const output = args.output_path
    ? await prepareOutput(services.ctx, args.output_path, 'screenshot.png', call)
    : undefined
  // The question names the very window. Why none was found tells of the user's windows, so that too waits for the answer.
  const found = args.window
    ? await services.desktop.call('findWindow', args.window, call.signal).catch((error: Error) => error)
    : undefined
  const window = found instanceof Error ? undefined : found
  call.signal.throwIfAborted()
  const screen = args.target === 'page' ? undefined : await requireConsent(services, args, call, window)
  if (found instanceof Error) throw found

  const exact = window ? { ...args, window: `id ${window.id}` } : args
  const { image, notes, ...facts } = await (args.target === 'page' ? takePage : takeDesktop)(services, exact, call)
  const { places, notes: faults } = await saveAndKeep(image, output, screen)
  const seen = await look(
    services,
    { ...image, name: places.handle ?? image.name },
    { prompt: args.prompt, screen },
    call,
  )
  return {
    image: { ...places, width: image.width, height: image.height },
    ...facts,
    ...seen,
    notes: [...notes, ...faults, ...seen.notes],
  }
}
