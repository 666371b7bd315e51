import { createHash } from 'node:crypto'
import { globSync, readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import type { Options } from 'tsup'

type EsbuildPlugin = NonNullable<Options['esbuildPlugins']>[number]

// The host supplies these. A second copy of either breaks it.
const FROM_HOST = [/^@deepseek-ai\//, 'sharp']
const CORE_SOURCES = '../core-*/src/**/*.ts'

const manifestOf = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
const dependenciesOf = (folder: string) => Object.keys(manifestOf(folder).dependencies ?? {})

function hashOf(...patterns: string[]): string {
  const hash = createHash('sha256')
  for (const path of globSync(patterns).sort()) hash.update(readFileSync(path))
  return hash.digest('hex').slice(0, 8)
}

const coreHash = hashOf(CORE_SOURCES)

const shared: Options = {
  format: 'esm',
  platform: 'node',
  target: 'node22',
  removeNodeProtocol: false,
  loader: { '.css': 'text' },
  external: FROM_HOST,
  env: { DSH_IMAGE_CORE_HASH: coreHash },
}

/** Runs a plugin's `declaration.ts` now and bundles only its value, so that the host need not compile schemas at boot. */
const inlineDeclaration: EsbuildPlugin = {
  name: 'inline-declaration',
  setup: (build) =>
    build.onLoad({ filter: /[\\/]src[\\/]declaration\.ts$/ }, async ({ path }) => {
      const { default: declaration } = await import(pathToFileURL(path).href)
      return { contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(declaration))})` }
    }),
}

/** The decoders' workers, for the package being built if it depends on them. */
export function decoderEntry(): Record<string, string> {
  const folder = '../core-image/src/decode'
  const workers = { 'magick-worker': `${folder}/magick-worker.ts`, 'svg-worker': `${folder}/svg/svg-worker.ts` }
  return dependenciesOf('.').includes('@imagemagick/magick-wasm') ? workers : {}
}

/** A core library, published with its types. */
export function library(entry: Record<string, string>, options: Options = {}): Options {
  // tsup passes `baseUrl`, which TypeScript 6 deprecates.
  return { ...shared, entry, clean: true, dts: { compilerOptions: { ignoreDeprecations: '6.0' } }, ...options }
}

/**
 * The server half of a plugin. It carries its own copy of the core, so that it installs alone. Its `rows` are loaded at
 * boot, so each is built by itself, as one small file. `options` are for the rest: `work.ts` and any workers.
 */
export function plugin(options: Options = {}, rows = ['index']): Options[] {
  // These change with the source, so that a host which still runs an older release never loads a newer one's files.
  const names = { work: `work-${hashOf('src/**/*.ts', CORE_SOURCES)}`, registrar: `registrar-${coreHash}` }
  const atBoot = Object.fromEntries(rows.map((row) => [row, `src/${row}.ts`]))
  if (readFileSync('src/index.ts', 'utf8').includes('loadRegistrar'))
    atBoot[names.registrar] = '../core-host/src/registrar.ts'

  const leaveOut = (name: keyof typeof names): EsbuildPlugin => ({
    name: `leave-${name}-out`,
    setup: (build) =>
      build.onResolve({ filter: new RegExp(`^\\./${name}\\.ts$`) }, () => ({
        path: `./${names[name]}.js`,
        external: true,
      })),
  })
  const server: Options = {
    ...shared,
    noExternal: [/^@dsh-image\//],
    // Otherwise those that a plugin never uses, and so does not list, would be copied into it.
    external: [...FROM_HOST, ...['image', 'protocols', 'vision'].flatMap((core) => dependenciesOf(`../core-${core}`))],
    treeshake: true,
    // The host parses and holds every plugin's copy of the core.
    minify: true,
  }
  return [
    {
      ...server,
      entry: atBoot,
      splitting: false,
      // The host would resolve an import even if nothing of it is used.
      treeshake: { moduleSideEffects: false },
      esbuildPlugins: [leaveOut('work'), leaveOut('registrar'), inlineDeclaration],
    },
    {
      ...server,
      // The builds run at once, in one folder.
      clean: ['!client.cjs', ...Object.keys(atBoot).map((name) => `!${name}.js`)],
      ...options,
      entry: { [names.work]: 'src/work.ts', ...decoderEntry(), ...options.entry },
      esbuildPlugins: [leaveOut('registrar'), ...(options.esbuildPlugins ?? [])],
    },
  ]
}

/** The browser half of a plugin, wrapped as the host's module loader expects. */
export function browserHalf(): Options {
  return {
    entry: { client: 'src/client/index.ts' },
    tsconfig: 'tsconfig.client.json',
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    loader: shared.loader,
    // Every host release supplies these two. Requiring anything that a page lacks takes the whole page down.
    external: ['react', 'react/jsx-runtime'],
    noExternal: [/^@dsh-image\//],
    banner: {
      js: `window.__ModuleLoader__.load({id:"${manifestOf('.').name}",factory(require){const module={exports:{}},exports=module.exports;`,
    },
    footer: { js: ';return module.exports}})' },
  }
}
