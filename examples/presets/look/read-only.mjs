// A plugin that the profile loads for everyone brings its tool to every preset. These ones can write files.
const WRITERS = ['generate_image', 'screenshot', 'compare_images', 'edit_image']

export const inject = ['tools']

export function apply(ctx) {
  const deny = WRITERS.filter((name) => ctx.tools.get(name))
  if (deny.length > 0) ctx.tools.restrict({ deny })
}
