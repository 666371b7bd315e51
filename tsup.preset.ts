import { readFileSync } from 'node:fs'
import type { Options } from 'tsup'

// The host supplies these. A second copy of either breaks it.
const FROM_HOST = [/^@deepseek-ai\//, 'sharp']

const manifestOf = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
const dependenciesOf = (folder: string) => Object.keys(manifestOf(folder).dependencies ?? {})

const shared: Options = {
  format: 'esm',
  platform: 'node',
  target: 'node22',
  removeNodeProtocol: false,
  loader: { '.css': 'text' },
  external: FROM_HOST,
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

/** The server half of a plugin. It carries its own copy of the core, so that it installs alone. */
export function plugin(options: Options = {}): Options {
  return {
    ...shared,
    clean: ['!client.cjs'],
    noExternal: [/^@dsh-image\//],
    // Otherwise those that a plugin never uses, and so does not list, would be copied into it.
    external: [...FROM_HOST, ...['image', 'protocols', 'vision'].flatMap((core) => dependenciesOf(`../core-${core}`))],
    treeshake: true,
    // The host parses and holds every plugin's copy of the core. Minified, eleven of them take 5 MB less of its memory.
    minify: true,
    ...options,
    entry: { index: 'src/index.ts', ...decoderEntry(), ...options.entry },
  }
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
