import { type ContentBlock, HarnessError } from '@deepseek-ai/dsh-llm'
import type { ToolDefinition, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { InputError, type Json, type Note, notesOf, noteTexts, noticesOf, warning } from '@dsh-image/core-image'
import { at, isObject } from '@dsh-image/core-protocols'
import type { CardImage, CardMeta } from './card-data.ts'
import { useCardLog } from './compat/card-log.ts'
import { type Feature, startFeature } from './compat/seams.ts'
import { announceHandles } from './handle-notes.ts'
import type { Context } from './host-types.ts'
import { sharedState } from './hub.ts'
import { handlesInText } from './store/handles.ts'

const MAX_NAME_LENGTH = 40
const EDIT_TOOL = 'edit_image'
const HOW_TO_SAVE = `To get a file from a handle, call ${EDIT_TOOL} with it and an output_path.`

/** What a call has done that its caller should know of, even if it then fails or is stopped. */
interface SoFar {
  images: CardImage[]
  /** Given only after Stop, since an error names its own causes. */
  notes: Note[]
}

const doneSoFar = (ctx: Context) => sharedState(ctx, 'done so far', new WeakMap<object, SoFar>())

/** Records what was captured, saved or sent, for a call that may still fail or be stopped. `exec` is the tool's own. */
export function showSoFar(ctx: Context, exec: object, added: Partial<SoFar>): void {
  const { images = [], notes = [] } = doneSoFar(ctx).get(exec) ?? {}
  doneSoFar(ctx).set(exec, { images: images.concat(added.images ?? []), notes: notes.concat(added.notes ?? []) })
}

/** A reading's `onSend`, so that a call that is stopped says where its images went. */
export function showSent(ctx: Context, exec: object): (endpoint: string) => void {
  return (endpoint) =>
    showSoFar(ctx, exec, { notes: [warning('sent-to', `The image had been sent to ${endpoint}.`, { endpoint })] })
}

/**
 * Offers a tool that takes images, and gives every call a card. `moreDescription` is asked for each model request, so
 * it can follow the settings and the loaded plugins.
 */
export function registerImageTool(ctx: Context, tool: ToolDefinition, moreDescription = () => ''): void {
  const feature: Feature = { name: { en: tool.name, zh: `${tool.name} 工具` }, seams: ['tools.register', 'tools.get'] }
  startFeature(ctx, feature, (scope) => offerTool(scope, tool, moreDescription))
}

/** Adds a few sentences about a tool to the system prompt. */
export function addGuidance(ctx: Context, section: { name: string; order: number; text: string }): void {
  const feature: Feature = { name: { en: 'its prompt text', zh: '提示词' }, seams: ['systemPrompt.section'] }
  startFeature(ctx, feature, (scope) => scope.systemPrompt.section(section))
}

function offerTool(ctx: Context, tool: ToolDefinition, moreDescription: () => string): void {
  const logCard = useCardLog(ctx)

  async function run(args: unknown, exec: ToolRunContext) {
    try {
      refuseUnknownArguments(tool, args)
      return (await tool.execute(args, exec)) as Json
    } catch (error) {
      const { images = [], notes = [] } = doneSoFar(ctx).get(exec) ?? {}
      const { aborted } = exec.signal
      const notices = noticesOf(aborted ? notes : notesOf(error))
      const isDeclined = notices.some(({ code }) => code === 'declined')
      logCard(exec, { images, notices, ending: aborted ? 'stopped' : isDeclined ? 'declined' : 'failed' })
      throw aborted ? stopped(noteTexts(notes)) : error
    }
  }

  ctx.tools.register({
    ...tool,
    get description() {
      return `${tool.description} ${moreDescription()}`.trim()
    },
    async execute(args, exec) {
      const value = await run(args, exec)
      const card = tool.output.presentationMeta?.(args, value) as CardMeta
      logCard(exec, exec.signal.aborted ? { ...card, ending: 'stopped' } : card)
      if (!exec.signal.aborted) return value
      throw stopped(tool.output.render(args, value).flatMap((block) => (block.type === 'text' ? block.text : [])))
    },
    finalizeContent(exec, result) {
      const content = tool.finalizeContent?.(exec, result) ?? result.content
      const canSave = ctx.tools.get(EDIT_TOOL, exec.agent) !== undefined
      return canSave && !at(exec.arguments, 'output_path') ? withHowToSave(content, exec.arguments) : content
    },
  })
  announceHandles(ctx)
}

/** The host lets unknown arguments through, and a call that ignored one would not do what was asked. */
function refuseUnknownArguments({ name, parameters }: ToolDefinition, args: unknown): void {
  const known = Object.keys(parameters.properties ?? {})
  const unknown = Object.keys(isObject(args) ? args : {}).filter((each) => !known.includes(each))
  if (unknown.length === 0) return
  const names = unknown.map((each) => JSON.stringify(each.slice(0, MAX_NAME_LENGTH))).join(' or ')
  throw new InputError(`${name} has no argument ${names}, so nothing was done. Its arguments are: ${known.join(', ')}.`)
}

/** After Stop the host discards a result but passes on an error, so this one says what was done or paid for. */
function stopped(lines: string[]): Error {
  return new HarnessError(['Stopped.', ...lines].join('\n').trim(), 'ABORTED')
}

/** Adds a line to a result that gives a new handle. */
function withHowToSave(content: ContentBlock[], args: unknown): ContentBlock[] {
  const given = JSON.stringify(args)
  const index = content.findLastIndex(
    (block) => block.type === 'text' && handlesInText(block.text).some((each) => !given.includes(each)),
  )
  const block = content[index]
  return block?.type === 'text' ? content.with(index, { ...block, text: `${block.text}\n${HOW_TO_SAVE}` }) : content
}
