import {
  constants,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { userHome, userHost } from './profile.mjs'
import { ROOT, runQuietly, spawn, withUsage } from './shell.mjs'

const USAGE = 'Usage: npm run doctor -- [--profile web] [--live]'
const OPTIONS = { profile: { type: 'string', default: 'web' }, live: { type: 'boolean', default: false } }
const DEADLINE_MS = 300_000
const MARKS = { ok: 'ok   ', note: 'note ', fault: 'FAULT' }

/** Checks the user's own profile with their own dsh. It boots a copy, so that nothing in their home changes. */
export function doctor(args) {
  const { profile, live } = withUsage(USAGE, () => parseArgs({ args, options: OPTIONS }).values)
  const home = userHome()
  if (!existsSync(join(home, 'profiles', profile, 'package.json'))) {
    const fix = `Run "npm run plugins -- add all --profile ${profile}".`
    return print([fault(`There is no profile "${profile}" in ${home}.`, fix)])
  }
  runQuietly('pnpm', ['exec', 'turbo', 'run', 'build', '--filter=@dsh-image/plugin-settings-ui'])
  const copy = mkdtempSync(join(tmpdir(), 'dsh-image-doctor-'))
  // The copy holds the user's keys. With a listener, a signal ends only the host, and the copy is still removed.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {})
  try {
    copyHome(home, profile, copy)
    print(examine(copy, profile, live), (text) => text.replaceAll(copy, home))
  } finally {
    rmSync(copy, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Settings and keys are the files at the top. Conversations and images are in folders, and are left out. */
function copyHome(home, profile, copy) {
  const files = readdirSync(home).filter((name) => statSync(join(home, name), { throwIfNoEntry: false })?.isFile())
  // Links are followed, so that no write goes through one to the original.
  const options = { recursive: true, dereference: true, mode: constants.COPYFILE_FICLONE }
  for (const path of [...files, join('profiles', profile)]) cpSync(join(home, path), join(copy, path), options)
}

function examine(home, profile, live) {
  const folder = join(home, 'profiles', profile)
  const isWeb = dropHeadlessApp(folder).includes('@deepseek-ai/dsh-web-app')
  // Inside the profile, the row finds the host's packages as the plugins do.
  cpSync(join(ROOT, 'packages/plugin-settings-ui/dist'), join(folder, 'doctor'), { recursive: true })
  writeFileSync(join(folder, 'doctor/package.json'), '{"type":"module"}')
  const reportPath = join(home, 'report.json')
  const row = {
    id: 'image-doctor',
    name: pathToFileURL(join(folder, 'doctor/doctor.js')).href,
    config: { reportPath, live },
  }
  const patch = join(home, 'doctor.yml')
  writeFileSync(patch, JSON.stringify([...(isWeb ? [] : [{ id: 'hmr', disabled: true }]), { insert: [row] }]))

  const {
    dsh: [command, ...leading],
    env = process.env,
  } = userHost()
  const args = [...leading, '--profile', profile, '--patch', patch, ...(isWeb ? ['--port', '0', '--no-open'] : [])]
  const options = { cwd: home, env: { ...env, DSH_HOME: home }, encoding: 'utf8', timeout: DEADLINE_MS }
  const { stderr } = spawn(command, args, options)
  if (existsSync(reportPath)) return JSON.parse(readFileSync(reportPath, 'utf8'))
  return [
    fault('dsh did not start with this profile.', `Run "dsh --profile ${profile}" to see why.`, causeIn(stderr ?? '')),
  ]
}

/** That app would send a task to the user's model. Returns the bundles that stay. */
function dropHeadlessApp(folder) {
  const path = join(folder, 'package.json')
  const manifest = JSON.parse(readFileSync(path, 'utf8'))
  const { profile } = manifest.dsh
  profile.bundles = profile.bundles.filter((name) => name !== '@deepseek-ai/dsh-headless')
  writeFileSync(path, JSON.stringify(manifest))
  return profile.bundles
}

/** The first line of the error only. A parser goes on to quote the file, keys included. */
function causeIn(stderr) {
  return stderr.split('\n').find((line) => /^\w*(Error|Exception)\b|^dsh: /.test(line))
}

function fault(finding, fix, detail) {
  return { level: 'fault', topic: { en: 'Profile' }, finding: { en: finding }, fix: { en: fix }, detail }
}

function print(checks, restorePaths = (text) => text) {
  const isChinese = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh')
  const worded = (words) => words && ((isChinese && words.zh) || words.en)
  const lines = checks.flatMap(({ level, topic, finding, detail, fix }) => [
    `${MARKS[level]} ${worded(topic)}: ${worded(finding)}`,
    ...[detail, worded(fix)].flatMap((text) => text?.split('\n') ?? []).map((line) => `      ${line}`),
  ])
  // The output is meant for a bug report, so it leaves out the user's name.
  console.log(restorePaths(lines.join('\n')).replaceAll(homedir(), '~'))
  if (checks.some(({ level }) => level === 'fault')) process.exitCode = 1
}
