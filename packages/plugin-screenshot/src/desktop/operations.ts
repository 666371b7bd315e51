import { type Note, notesOf, remark, warning } from '@dsh-image/core-image'
import { chooseDisplay, chooseWindow } from './choose.ts'
import type { Desktop } from './desktop.ts'

const MAX_LISTED_WINDOWS = 100

/** `open` also gives notes that hold for everything captured on that desktop. */
export function desktopOperations(open: () => Promise<{ desktop: Desktop; notes: Note[] }>) {
  return {
    async list(_request: undefined) {
      const { desktop, notes: general } = await open()
      const notes = [...general, ...(desktop.unlisted ? [desktop.unlisted] : [])]
      const displays = await desktop.displays()
      const windows = await desktop.windows().catch((error) => {
        notes.push(...notesOf(error))
        return []
      })
      if (windows.length > MAX_LISTED_WINDOWS)
        notes.push(
          warning('windows-cut', `Only ${MAX_LISTED_WINDOWS} of ${windows.length} are listed.`, {
            count: windows.length,
            given: MAX_LISTED_WINDOWS,
          }),
        )
      return { displays, windows: windows.slice(0, MAX_LISTED_WINDOWS), notes }
    },

    async screen(wanted: string | undefined, signal: AbortSignal) {
      const { desktop, notes } = await open()
      const displays = await desktop.displays()
      const display = chooseDisplay(displays, wanted)
      const frame = await desktop.captureDisplay(display, signal)
      const others =
        !wanted && displays.length > 1
          ? [
              remark('other-displays', `There are ${displays.length} displays; display picks one.`, {
                count: displays.length,
              }),
            ]
          : []
      return { ...frame, display, notes: [...notes, ...frame.notes, ...others] }
    },

    async findWindow(wanted: string) {
      const { desktop } = await open()
      return chooseWindow(await desktop.windows(), wanted, desktop.unlisted)
    },

    async window(wanted: string, signal: AbortSignal) {
      const { desktop, notes } = await open()
      const window = chooseWindow(await desktop.windows(), wanted, desktop.unlisted)
      const frame = await desktop.captureWindow(window, signal)
      return { ...frame, window, notes: [...notes, ...frame.notes] }
    },
  }
}
