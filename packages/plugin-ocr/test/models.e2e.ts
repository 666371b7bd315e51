import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { CAN_REVECTORIZE } from '../src/engine/engine.ts'

/** Runs `body` in a new process with the built `models`, and gives what it returns. */
async function withModels(body, flags = []) {
  const script = `
    import { loadModels } from '${new URL('../src/engine/models.ts', import.meta.url)}'
    const models = await loadModels(new URL('${new URL('../dist/', import.meta.url)}'))
    const stripes = (width, height) => {
      const isInk = (x, y) => y % 32 > 8 && y % 32 < 24 && (x * 7 + y * x) % 23 < 9
      const shade = (_, at) => (isInk(Math.floor(at / 3) % width, Math.floor(at / 3 / width)) ? 20 : 250)
      return { width, height, data: new Uint8Array(3 * width * height).map(shade) }
    }
    const result = await (${body})(models, stripes)
    console.log(JSON.stringify(result, (_, value) => (value instanceof Map ? [...value] : value)))`
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, '--input-type=module', '--eval', script])
  return JSON.parse(stdout)
}

test.runIf(CAN_REVECTORIZE)("V8's wider operations give the very same results", async () => {
  const read = async ({ detect, recognize }, stripes) => ({
    runs: await detect(stripes(384, 288)),
    steps: [await recognize(stripes(1000, 32)), await recognize(stripes(24, 48))],
  })
  const plain = await withModels(read, ['--liftoff-only'])
  expect(plain.runs.length).toBeGreaterThan(0)
  // Without VNNI, as on older processors, the runtime picks other kernels.
  for (const vnni of ['--enable-avx-vnni', '--no-enable-avx-vnni'])
    expect(await withModels(read, ['--no-liftoff', '--experimental-wasm-revectorize', vnni])).toEqual(plain)
})

test('a result does not depend on the size of the image before it', async () => {
  const [first, , again] = await withModels(async ({ recognize }, stripes) => [
    await recognize(stripes(64, 32)),
    await recognize(stripes(1000, 48)),
    await recognize(stripes(64, 32)),
  ])
  expect(first).toHaveLength(8)
  expect(again).toEqual(first)
})

test('a run that fails in the runtime throws, and gives no result', async () => {
  const tooTall = ({ detect }, stripes) => detect({ ...stripes(32, 32), height: 32_000 })
  await expect(withModels(tooTall)).rejects.toThrow(/Error: ERROR: .*Invalid begin and size/)
})
