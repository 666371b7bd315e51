// One copy of the models. It says when it is ready, and then answers each job.
import { parentPort } from 'node:worker_threads'
import { readLine } from '../read/read-line.ts'
import { LONGEST_LINE, MAX_PIXELS, QUICK_HEIGHT } from './engine.ts'
import type { EngineJob } from './jobs.ts'
import { loadModels } from './models.ts'

const models = await loadModels(new URL('.', import.meta.url))
// The longest line needs the most working memory. Memory that grows to that in steps leaves 40 MB of holes.
await models.recognize({ width: LONGEST_LINE, height: QUICK_HEIGHT, data: new Uint8Array(3 * MAX_PIXELS.recognition) })
parentPort?.postMessage('ready')
parentPort?.on('message', async (job: EngineJob) => {
  const reply = 'tile' in job ? models.detect(job.tile) : readLine(job.crop, job.box, job.alphabet, models, job.known)
  parentPort?.postMessage(await reply)
})
