import assert from 'node:assert/strict'
import { hash } from 'node:crypto'
import { watch } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { ToolCall } from '@dsh-image/testkit'
import sharp from 'sharp'
import { imageFor, type Rig, wordsFor } from './rig.ts'

const KILLS_PER_FOLDER = 4

/** Kills the host the moment a write begins in each of our folders, and checks all that is in use afterwards. */
export async function killDuringWrites({ host }: Rig): Promise<string> {
  const folders = [
    ...['cache', 'handles', 'images'].map((name) => join(host.home, 'dsh-image', name)),
    join(host.workspace, 'generated'),
  ]
  let id = 1_000_000

  async function writingCalls(): Promise<ToolCall[]> {
    const images = [await host.writeFile(`${++id}.png`, await imageFor(id))]
    const prompt = wordsFor(id, undefined)
    return [
      ['understand_image', { images, prompt }],
      ['generate_image', { prompt }],
    ]
  }

  for (const folder of folders.flatMap((each) => Array<string>(KILLS_PER_FOLDER).fill(each))) {
    const calls = await writingCalls()
    const chat = await host.chat()
    const watcher = watch(folder, () => host.process.kill('SIGKILL'))
    await assert.rejects(chat.send({ steps: [calls] }))
    watcher.close()
    await host.restart()
    const { results } = await (await host.chat()).send({ steps: [calls] })
    assert.deepEqual(
      results.map(({ isError }) => isError),
      [false, false],
    )
    assert.match(results[0]?.text ?? '', new RegExp(`answer-${id} `))
  }

  const files = (
    await Promise.all(folders.map(async (folder) => (await readdir(folder)).map((name) => join(folder, name))))
  ).flat()
  const inUse = files.filter((file) => !file.endsWith('.partial'))
  for (const file of inUse) {
    if (file.endsWith('.json')) JSON.parse(await readFile(file, 'utf8'))
    else if (file.endsWith('.jsonl'))
      for (const line of (await readFile(file, 'utf8')).split('\n').filter(Boolean)) JSON.parse(line)
    // The store holds PDFs too. Each file there is named for the hash of its content.
    else if (basename(dirname(file)) === 'images')
      assert.ok(hash('sha256', await readFile(file)).startsWith(basename(file)), `${file} is not whole`)
    else await sharp(file).raw().toBuffer()
  }
  const cut = files.length - inUse.length
  return `\n${folders.length * KILLS_PER_FOLDER} kills cut ${cut} writes short. All ${inUse.length} files in use are whole.`
}
