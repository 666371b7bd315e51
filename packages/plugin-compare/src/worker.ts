import { parentPort } from 'node:worker_threads'
import { type CompareJob, compare } from './compare.ts'

parentPort?.on('message', (job: CompareJob) => {
  const result = compare(job)
  parentPort?.postMessage(result, [result.picture.data.buffer as ArrayBuffer])
})
