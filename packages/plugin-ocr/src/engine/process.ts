// The process that runs the models. Unlike the host's threads, it can have a priority of its own, and gives all its
// memory back. Its threads share the compiled runtime.
import { once } from 'node:events'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { Worker } from 'node:worker_threads'
import { CAN_REVECTORIZE, THREAD_COUNT } from './engine.ts'
import type { EngineJob } from './jobs.ts'

// V8's default lets short-lived objects take 30 MB in each thread.
const resourceLimits = { maxYoungGenerationSizeMb: 3 }

// By default V8 spends 7% of a page's time on compiling, mostly for checks that run too seldom to pay it back.
setFlagsFromString('--invocation-count-for-turbofan=100000')
// Likewise for the WASM code that only loads the models. Compiling it takes 0.3 s and 60 MB.
setFlagsFromString('--wasm-tiering-budget=130000000')

// Otherwise V8 keeps 50 MB of pages that it has freed.
setFlagsFromString('--optimize-for-size')

if (CAN_REVECTORIZE) setFlagsFromString('--experimental-wasm-revectorize')

const threads = Array.from(
  { length: THREAD_COUNT },
  () => new Worker(new URL('thread.js', import.meta.url), { resourceLimits }),
)
for (const thread of threads) thread.on('error', (error) => process.send?.({ failure: String(error) }))
await Promise.all(threads.map((thread) => once(thread, 'message')))

// This thread makes so few objects that V8 would let 40 MB of the pixels that it passes on pile up.
setFlagsFromString('--expose-gc')
const collect: NodeJS.GCFunction = runInNewContext('gc')

for (const [index, thread] of threads.entries()) {
  // Only the channel keeps this process alive, so it ends with the host.
  thread.on('message', (reply) => process.send?.({ thread: index, reply })).unref()
}
process.on('message', ([index, job]: [number, EngineJob]) => {
  threads[index]?.postMessage(job)
  collect({ type: 'minor' })
})
