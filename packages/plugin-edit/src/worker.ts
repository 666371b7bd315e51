import { InputError, messageOf } from '@dsh-image/core-image'
import { removeBackground } from './cutout/remove.ts'
import { encodeRaster } from './formats/raster.ts'
import { trace } from './formats/svg.ts'

export const TASKS = { removeBackground, encodeRaster, trace }

process.on('message', async ({ task, args }: { task: keyof typeof TASKS; args: unknown[] }) => {
  try {
    process.send?.(await Reflect.apply(TASKS[task], undefined, args))
  } catch (error) {
    process.send?.(new Error(messageOf(error), { cause: error instanceof InputError && 'input' }))
  }
})
// An ordinary exit would wait for sharp's threads.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
