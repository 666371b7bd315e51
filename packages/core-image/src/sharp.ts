import { messageOf } from './errors.ts'
import { lazy } from './work/lazy.ts'

/** For a worker or child process. From dsh 0.1.7, only the host's main thread can find sharp by its name. */
export const childEnvironment = () => ({ ...process.env, DSH_IMAGE_SHARP: import.meta.resolve('sharp') })

/** The host's own copy of sharp. A second copy in one process breaks both on Windows. */
export const loadSharp = lazy(async () => {
  try {
    const url = process.env.DSH_IMAGE_SHARP
    const library: typeof import('sharp') = await (url ? import(url) : import('sharp'))
    return library.default
  } catch (error) {
    throw new Error(`The host's image library, sharp, could not be loaded. Reinstall dsh. (${messageOf(error)})`)
  }
})
