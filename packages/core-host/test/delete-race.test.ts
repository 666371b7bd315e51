import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { deleteImages } from '../src/store/delete.ts'
import { keepImage } from '../src/store/handles.ts'
import { privateFolder } from '../src/store/home.ts'
import { storedPaths } from '../src/store/images.ts'

vi.mock('node:fs/promises', async (original) => {
  const fs = await original()
  return { ...fs, rm: vi.fn(fs.rm) }
})

test('a paid picture that an eviction moves while it is being deleted does not survive', async () => {
  const home = await mkdtemp(join(tmpdir(), 'dsh-image-delete-'))
  onTestFinished(() => rm(home, { recursive: true, maxRetries: 3 }))
  vi.stubEnv('DSH_HOME', home)
  const id = (await keepImage({ bytes: Buffer.from('paid') }, { origin: { kind: 'generated' } })).slice('image:'.length)
  const [kept, moved] = storedPaths(id)
  await mkdir(privateFolder('paid'))
  const remove = rm.getMockImplementation()
  rm.mockImplementation(async (path, options) => {
    // The wait lets a removal that runs beside this one end first.
    if (path === kept) await sleep(50).then(() => rename(kept, moved))
    return remove(path, options)
  })
  await deleteImages([id])
  expect([await readdir(privateFolder('images')), await readdir(privateFolder('paid'))]).toEqual([[], []])
})
