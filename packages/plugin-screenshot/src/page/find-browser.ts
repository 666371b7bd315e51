import { homedir } from 'node:os'
import { basename, join, win32 } from 'node:path'
import * as paths from '@dsh-image/core-host/paths'
import { errorOf, warning } from '@dsh-image/core-image'
import { isProgram, onSearchPath } from '../programs.ts'

const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Chromium']
const WINDOWS_PROGRAMS = [
  'Google\\Chrome\\Application\\chrome.exe',
  'Microsoft\\Edge\\Application\\msedge.exe',
  'Chromium\\Application\\chrome.exe',
]
const LINUX_NAMES = [
  'google-chrome-stable',
  'google-chrome',
  'microsoft-edge-stable',
  'microsoft-edge',
  'chromium',
  'chromium-browser',
]

const insideApp = (app: string) => join(app, 'Contents/MacOS', basename(app, '.app'))

export function usualPlaces(platform = process.platform, env = process.env): string[] {
  if (platform === 'darwin') {
    const folders = ['/Applications', join(homedir(), 'Applications')]
    return MAC_APPS.flatMap((app) => folders.map((folder) => insideApp(join(folder, `${app}.app`))))
  }
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) => folder || [])
    return WINDOWS_PROGRAMS.flatMap((program) => folders.map((folder) => win32.join(folder, program)))
  }
  const elsewhere = ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge', '/snap/bin/chromium']
  return [...LINUX_NAMES.flatMap((name) => onSearchPath(name, env)), ...elsewhere]
}

/** The browser that the user has. A `browserPath` that is wrong is an error, never a reason to use another. */
export function findBrowser(browserPath: string, places = usualPlaces): string {
  const candidates = browserPath
    ? paths.candidatePaths(browserPath).flatMap((path) => [path, insideApp(path), ...onSearchPath(path)])
    : places()
  const found = candidates.find(isProgram)
  if (found) return found
  throw errorOf(
    browserPath
      ? warning(
          'wrong-browser-path',
          `image-screenshot.browserPath is "${browserPath}", which is not a program. The user must correct it, or empty it to use an installed browser.`,
          { text: browserPath },
        )
      : warning(
          'no-browser',
          'No Chrome, Edge or Chromium was found. The user can install one, or set image-screenshot.browserPath to its program.',
        ),
  )
}
