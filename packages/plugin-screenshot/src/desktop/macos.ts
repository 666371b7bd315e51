import { errorOf, type Note, warning } from '@dsh-image/core-image'
import { run } from '../programs.ts'

// Asking also puts the app into the list in System Settings, where the user can then turn it on.
const CHECK = `ObjC.import('CoreGraphics')
ObjC.bindFunction('CGPreflightScreenCaptureAccess', ['bool', []])
ObjC.bindFunction('CGRequestScreenCaptureAccess', ['bool', []])
$.CGPreflightScreenCaptureAccess() || $.CGRequestScreenCaptureAccess()`

/**
 * Without the Screen Recording permission, macOS gives a picture of the wallpaper and no error. The permission
 * belongs to the app that launched the host, and child processes share it. Returns notes for the result.
 */
export async function checkScreenRecording(env = process.env, osascript = '/usr/bin/osascript'): Promise<Note[]> {
  const answer = await run(osascript, ['-l', 'JavaScript', '-e', CHECK], { timeout: 10_000 }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  )
  if (answer === 'true') return []
  const names = [env.TERM_PROGRAM, env.__CFBundleIdentifier].filter(Boolean).join(', ')
  const app = `the app that launched dsh${names && ` (${names})`}`
  const remedy = `The user must turn on ${app} in System Settings > Privacy & Security > Screen Recording, then restart that app.`
  if (answer === 'false') throw errorOf(warning('macos-denied', `macOS has not allowed screen recording. ${remedy}`))
  return [
    warning(
      'macos-unchecked',
      `The macOS permission could not be checked. If only the wallpaper shows, it is missing. ${remedy}`,
    ),
  ]
}
