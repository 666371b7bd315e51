import { messageOf } from './errors.ts'
import { lazy } from './work/lazy.ts'

/** The host's own copy of sharp. A second copy in one process breaks both on Windows. */
export const loadSharp = lazy(async () => {
  try {
    return (await import('sharp')).default
  } catch (error) {
    throw new Error(`The host's image library, sharp, could not be loaded. Reinstall dsh. (${messageOf(error)})`)
  }
})
