import { type Agent, type Context, denyTool, type Feature, seesImages } from '@dsh-image/core-host'

const READ_IMAGE = 'read_image'

export const HIDING: Feature = {
  name: { en: `hiding ${READ_IMAGE}`, zh: `隐藏 ${READ_IMAGE} 的功能` },
  seams: ['tools.restrict', 'systemPrompt.assemble'],
}

/** The host's `read_image` only fails for a text-only model, so it is hidden from one and comes back on a switch. */
export function hideReadImage(ctx: Context, wanted: () => boolean): void {
  const restrictions = new Map<Agent, () => void>()

  function lift(agent: Agent): boolean {
    restrictions.get(agent)?.()
    return restrictions.delete(agent)
  }

  function hide(agent: Agent): boolean {
    const giveBack = !restrictions.has(agent) && denyTool(agent, READ_IMAGE)
    if (giveBack) restrictions.set(agent, giveBack)
    return Boolean(giveBack)
  }

  ctx.on(
    'system-prompt/assemble',
    async (_assembly, context, next) => {
      const assembly = await next()
      const { provider, model } = assembly.variables
      if (!context.agent || !provider || !model) return assembly
      const hidden = wanted() && !(await seesImages(ctx, { provider, model }))
      const changed = hidden ? hide(context.agent) : lift(context.agent)
      // Assembling again also covers Code Mode, which lists tools in the prompt.
      return changed ? ctx.systemPrompt.assemble(context) : assembly
    },
    { prepend: true },
  )
  ctx.on('agent/disposed', ({ agent }) => void restrictions.delete(agent))
  ctx.effect(() => () => {
    for (const agent of restrictions.keys()) lift(agent)
  })
}
