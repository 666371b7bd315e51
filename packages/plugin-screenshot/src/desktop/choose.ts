import * as paths from '@dsh-image/core-host/paths'
import { InputError, type Note, noteText } from '@dsh-image/core-image'
import { asImageData } from '@dsh-image/core-vision'
import { firstOf } from '../text.ts'
import { type DisplayInfo, describeDisplay, describeWindow, type WindowInfo } from './desktop.ts'

const MAX_LISTED_MATCHES = 20

const plain = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim()

export function chooseDisplay(displays: DisplayInfo[], wanted = 'primary'): DisplayInfo {
  const query = plain(paths.unquote(wanted))
  const matches = displays.filter(({ number, name, primary }) =>
    [`${number}`, `display ${number}`, plain(name), ...(primary ? ['primary', 'main'] : [])].includes(query),
  )
  if (matches[0] && matches.length === 1) return matches[0]
  const problem = `${matches.length > 1 ? 'Several displays are' : 'No display is'} called "${wanted}"`
  throw new InputError([`${problem}. Give one of these numbers:`, ...displays.map(describeDisplay)].join('\n'))
}

/** The one window that `wanted` names: by id, else by a whole title or app name, else by a part of one. */
export function chooseWindow(windows: WindowInfo[], wanted: string, unlisted: Note = ''): WindowInfo {
  const query = plain(paths.unquote(wanted))
  const tests: ((window: WindowInfo) => boolean)[] = [
    ({ id }) => query === `${id}` || query === `id ${id}`,
    ({ title, app }) => plain(title) === query || plain(app) === query,
    ({ title, app }) => plain(title).includes(query) || plain(app).includes(query),
  ]
  const matches = (query && tests.map((test) => windows.filter(test)).find((found) => found.length > 0)) || []
  const [match] = matches
  // The user agreed to this window, not to the titles of all the others.
  if (!match)
    throw new InputError(`No window matches "${wanted}". target "list" names them. ${noteText(unlisted)}`.trim())
  if (matches.length > 1) {
    const listed = asImageData(firstOf(matches.map(describeWindow), MAX_LISTED_MATCHES).join('\n'), 'window titles')
    throw new InputError(`${matches.length} windows match "${wanted}". Pass the id of one as window.\n${listed}`)
  }
  if (match.minimized) throw new InputError('That window is minimized. Ask the user to restore it, then try again.')
  return match
}
