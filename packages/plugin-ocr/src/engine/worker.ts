// The process that runs the models. Unlike a thread, it can have a priority of its own, and gives all its memory back.
import { setFlagsFromString } from 'node:v8'
import { readLine } from '../read/read-line.ts'
import type { EngineJob } from './jobs.ts'
import { loadModels } from './models.ts'

// V8 must not optimise the WASM code that loading runs: one function of it takes 2 s and 260 MB to compile, and gains
// nothing. The filter only applies to code that first runs while it is set, so the models' kernels are optimised.
setFlagsFromString('--wasm-tier-up-filter=0')
const models = await loadModels(new URL('.', import.meta.url))
setFlagsFromString('--wasm-tier-up-filter=-1')

process.on('message', async (job: EngineJob) => {
  process.send?.(await ('tile' in job ? models.detect(job.tile) : readLine(job.crop, job.box, job.alphabet, models)))
})
