import { basename } from 'node:path'
import { parseArgs } from 'node:util'
import { openProfile, userHome, userHost } from './profile.mjs'
import { pack } from './setup.mjs'
import { packageFolders } from './shell.mjs'

const PLUGINS = packageFolders().flatMap((folder) => /^plugin-(.+)/.exec(basename(folder))?.[1] ?? [])

const USAGE = `Usage: npm run plugins -- add|update|remove [PLUGIN … | all] [--profile web]
Plugins: ${PLUGINS.join(', ')}. With none named, update takes those that are installed.`

const packageOf = (plugin) => `@dsh-image/plugin-${plugin}`

/** Installs, updates or removes plugins of this checkout in the user's own profile. */
export function plugins(args) {
  const { action, named, profileName } = readArguments(args)
  const profile = openProfile({ home: userHome(), name: profileName, ...userHost() })
  const installed = PLUGINS.map(packageOf).filter((name) => profile.installed().includes(name))
  const wanted = named.length > 0 ? named.map(packageOf) : installed
  const chosen = action === 'add' ? wanted : wanted.filter((name) => installed.includes(name))

  let changed = chosen
  if (action !== 'remove') changed = profile.add(pack('plugin-').filter(({ name }) => chosen.includes(name)))
  else if (chosen.length > 0) profile.remove(chosen)

  const done = { add: 'installed', update: 'updated', remove: 'removed' }[action]
  const unchanged = (name) => (chosen.includes(name) ? 'up to date' : 'not installed')
  for (const name of wanted) console.log(`${name}: ${changed.includes(name) ? done : unchanged(name)}`)
  console.log(changed.length > 0 ? `Restart dsh to use ${profile.folder}.` : `Nothing changed in ${profile.folder}.`)
}

function readArguments(args) {
  try {
    const options = { profile: { type: 'string', default: 'web' } }
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    const [action, ...names] = positionals
    const named = names.includes('all') ? PLUGINS : names.map((name) => name.replace(/^(@dsh-image\/)?plugin-/, ''))
    const unknown = named.find((name) => !PLUGINS.includes(name))
    if (!['add', 'update', 'remove'].includes(action)) throw new Error('Say add, update or remove.')
    if (unknown) throw new Error(`There is no plugin "${unknown}".`)
    if (named.length === 0 && action !== 'update') throw new Error(`Name the plugins to ${action}.`)
    return { action, named, profileName: values.profile }
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`)
    process.exit(2)
  }
}
