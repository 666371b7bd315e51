import { mkdir, mkdtemp, readdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { stringify } from 'yaml'
import { bareEnvironment } from './bare-environment.ts'
import { PLUGINS, run, tarballOf } from './checkout.ts'
import { HOST_BIN } from './host-install.ts'
import { type MainModel, startMainModel } from './main-model.ts'

export interface HomeOptions {
  /** Short names such as `understand`, or anything else that `dsh plugin add` takes. */
  plugins: string[]
  /** The content of `settings.yaml`. */
  settings?: object | string
  /** Entries of the profile's `cordis.patch.yml`. */
  patch?: object[]
  env?: Record<string, string | undefined>
}

/** A temporary host home with plugins installed, a workspace beside it and a main model of its own. */
export interface Home {
  home: string
  workspace: string
  env: Record<string, string | undefined>
  model: MainModel
  /** Runs `dsh plugin --profile … ARGS`. */
  plugin(...args: string[]): Promise<unknown>
  writeSettings(settings: object | string): Promise<void>
  writePatch(patch: object[]): Promise<void>
  /** Writes a file in the workspace and returns its name. */
  writeFile(name: string, data: string | Uint8Array): Promise<string>
  /** The files under the home, outside installed packages, that hold `text`. Compressed logs are searched too. */
  filesHolding(text: string): Promise<string[]>
  remove(): Promise<void>
}

const INVARIANTS = {
  insert: ['dsh-invariants', 'dsh-agent-loop/invariant', 'dsh-session/invariant'].map((name, index) => ({
    id: `invariant-${index}`,
    name: `@deepseek-ai/${name}`,
  })),
}

// Skips the welcome dialog.
const ONBOARDED = 'ui-onboarding: { welcomeNoticeVersion: 2026-08-13.1 }\n'

export async function createHome(profile: 'web' | 'headless', options: HomeOptions): Promise<Home> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'dsh-image-test-')))
  const home = join(folder, 'home')
  const workspace = join(folder, 'workspace')
  await Promise.all([mkdir(home), mkdir(workspace)])
  const model = await startMainModel()
  const env = {
    ...(await bareEnvironment(join(folder, 'bin'))),
    DSH_HOME: home,
    DEEPSEEK_BASE_URL: model.url,
    DEEPSEEK_API_KEY: model.key,
    ...options.env,
  }

  async function replace(path: string, content: string) {
    await writeFile(`${path}.new`, content)
    await rename(`${path}.new`, path)
  }

  const self: Home = {
    home,
    workspace,
    env,
    model,
    plugin: (...args) =>
      run(process.execPath, [HOST_BIN, 'plugin', '--profile', profile, ...args], { env, cwd: workspace }).catch(
        (error) => {
          throw new Error(`dsh plugin ${args.join(' ')} failed:\n${error.stdout}${error.stderr}`)
        },
      ),
    writeSettings(settings) {
      const sections = typeof settings === 'string' ? settings : ONBOARDED + stringify(settings).replace(/^{}\n/, '')
      return replace(join(home, 'settings.yaml'), sections)
    },
    writePatch: (patch) =>
      replace(join(home, 'profiles', profile, 'cordis.patch.yml'), stringify([INVARIANTS, ...patch])),
    async writeFile(name, data) {
      await mkdir(join(workspace, name, '..'), { recursive: true })
      await writeFile(join(workspace, name), data)
      return name
    },
    filesHolding: (text) => filesHolding(home, '', text),
    async remove() {
      await model.close()
      await rm(folder, { recursive: true, force: true, maxRetries: 3 })
    },
  }
  const sources = options.plugins.map((plugin) => (PLUGINS.includes(plugin) ? tarballOf(plugin) : plugin))
  await self.plugin(sources.length > 0 ? 'add' : 'install', '--prefer-offline', ...sources)
  await Promise.all([self.writeSettings(options.settings ?? {}), self.writePatch(options.patch ?? [])])
  return self
}

async function filesHolding(root: string, folder: string, text: string): Promise<string[]> {
  const found: string[] = []
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (entry.isDirectory() && entry.name !== 'node_modules') found.push(...(await filesHolding(root, path, text)))
    if (!entry.isFile()) continue
    const bytes = await readFile(join(root, path)).catch(() => Buffer.alloc(0))
    if ((path.endsWith('.zstd') ? unpackFrames(bytes) : bytes).includes(text)) found.push(path)
  }
  return found
}

/** A session log is a row of Zstandard frames, and Node decodes one at a time. */
function unpackFrames(bytes: Buffer): Buffer {
  const frames: Buffer[] = []
  for (let offset = 0; offset < bytes.length; ) {
    const { buffer, engine } = zstdDecompressSync(bytes.subarray(offset), { info: true }) as unknown as {
      buffer: Buffer
      engine: { bytesWritten: number }
    }
    frames.push(buffer)
    offset += engine.bytesWritten
  }
  return Buffer.concat(frames)
}
