import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PLUGINS } from './packages.mjs'
import { OWN_DSH, openProfile } from './profile.mjs'
import { pack } from './setup.mjs'
import { ROOT, run } from './shell.mjs'

/** Serves the web UI or, given an image, reads it once. Options such as `--port 8080` go to the web UI. */
export function start(args) {
  const [image, ...question] = args
  const serving = image === undefined || image.startsWith('--')
  const cwd = process.env.INIT_CWD ?? process.cwd()
  const home = resolve(cwd, process.env.DSH_IMAGE_HOME || join(ROOT, '.dsh-home'))
  const name = serving ? 'web' : 'read-once'
  const profile = openProfile({ home, name })
  profile.add(pack(Object.values(PLUGINS)))

  const env = { ...process.env, DSH_HOME: home }
  if (!serving) {
    const runner = { id: 'read-once', name: pathToFileURL(join(ROOT, 'scripts/read-once.mjs')).href }
    writeFileSync(
      join(profile.folder, 'cordis.patch.yml'),
      JSON.stringify([{ id: 'hmr', disabled: true }, { insert: [runner] }]),
    )
    env.DSH_IMAGE_CALL = JSON.stringify({ images: [image], prompt: question.join(' ') })
  }
  const [node, dsh] = OWN_DSH
  run(node, [dsh, '--profile', name, ...(serving ? args : [])], { cwd, env })
}
