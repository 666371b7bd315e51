import { parseArgs } from 'node:util'
import { PLUGINS } from './packages.mjs'
import { openProfile, userHome, userHost } from './profile.mjs'
import { pack } from './setup.mjs'
import { withUsage } from './shell.mjs'

const NAMES = Object.keys(PLUGINS)

const USAGE = `Usage: npm run plugins -- add|update|remove [PLUGIN … | all] [--profile web]
Plugins: ${NAMES.join(', ')}. With none named, update takes those that are installed.`

/** Installs, updates or removes plugins of this checkout in the user's own profile. */
export function plugins(args) {
  const { action, named, profileName } = withUsage(USAGE, () => readArguments(args))
  const profile = openProfile({ home: userHome(), name: profileName, ...userHost() })
  const isInstalled = ({ name }) => profile.installed().includes(name)
  const wanted = named.length > 0 ? named.map((name) => PLUGINS[name]) : Object.values(PLUGINS).filter(isInstalled)
  const chosen = action === 'add' ? wanted : wanted.filter(isInstalled)

  let changed = []
  if (chosen.length > 0) changed = action === 'remove' ? profile.remove(chosen) : profile.add(pack(chosen))

  const done = { add: 'installed', update: 'updated', remove: 'removed' }[action]
  const unchanged = (plugin) => (chosen.includes(plugin) ? 'up to date' : 'not installed')
  for (const plugin of wanted)
    console.log(`${plugin.name}: ${changed.includes(plugin.name) ? done : unchanged(plugin)}`)
  console.log(changed.length > 0 ? `Restart dsh to use ${profile.folder}.` : `Nothing changed in ${profile.folder}.`)
}

function readArguments(args) {
  const options = { profile: { type: 'string', default: 'web' } }
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  const [action, ...names] = positionals
  const named = names.includes('all') ? NAMES : names.map((name) => name.replace(/^(@dsh-image\/)?plugin-/, ''))
  const unknown = named.find((name) => !NAMES.includes(name))
  if (!['add', 'update', 'remove'].includes(action)) throw new Error('Say add, update or remove.')
  if (unknown) throw new Error(`There is no plugin "${unknown}".`)
  if (named.length === 0 && action !== 'update') throw new Error(`Name the plugins to ${action}.`)
  return { action, named, profileName: values.profile }
}
