// A plugin that the profile loads for everyone brings its tool to every preset. These ones can write files.
const WRITERS = ['generate_image', 'screenshot', 'compare_images', 'edit_image']

export const inject = ['tools']

export function apply(ctx) {
  const left = new Set(WRITERS)

  // The host refuses the name of a tool that it does not have yet, so this runs again when a tool is added.
  function deny() {
    for (const name of WRITERS) {
      try {
        if (left.delete(name)) ctx.tools.restrict({ deny: [name] })
      } catch {
        left.add(name)
      }
    }
  }
  ctx.on('tools/change', deny)
  deny()
}
