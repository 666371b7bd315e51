import { existsSync } from 'node:fs'
import { machine } from 'node:os'
import { delimiter, join } from 'node:path'
import { outputOf, runQuietly } from './shell.mjs'

/** @param {string} name */
export function findProgram(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path))
}

/** With this library loaded, a process takes its host names from a file of the test's own. */
export const findHostsLibrary = () =>
  ['lib', 'lib64', `lib/${machine()}-linux-gnu`].map((folder) => `/usr/${folder}/libnss_wrapper.so`).find(existsSync)

const hasFonts = () =>
  ['DejaVu Sans Mono', 'Liberation Sans', 'Noto Sans CJK SC'].every((family) => outputOf('fc-list', [family]))

/** What some tests need, and the Debian packages that provide it. */
const NEEDS = {
  chromium: { present: () => findProgram('chromium'), packages: 'chromium' },
  display: {
    present: () => ['Xvfb', 'openbox', 'xterm', 'xprop'].every(findProgram),
    packages: 'xvfb openbox xterm x11-utils',
  },
  wayland: {
    present: () =>
      ['sway', 'swaybg', 'grim', 'pipewire', 'dbus-daemon'].every(findProgram) &&
      existsSync('/usr/libexec/xdg-desktop-portal-wlr'),
    packages: 'sway swaybg grim pipewire dbus-daemon xdg-desktop-portal xdg-desktop-portal-wlr',
  },
  proxies: {
    present: () => ['tinyproxy', 'microsocks', 'openssl'].every(findProgram),
    packages: 'tinyproxy-bin microsocks openssl',
  },
  names: { present: findHostsLibrary, packages: 'libnss-wrapper' },
  ps: { present: () => findProgram('ps'), packages: 'procps' },
  tesseract: { present: () => findProgram('tesseract'), packages: 'tesseract-ocr' },
  ffmpeg: { present: () => findProgram('ffmpeg'), packages: 'ffmpeg' },
  poppler: { present: () => findProgram('pdftotext'), packages: 'poppler-utils' },
  fonts: { present: hasFonts, packages: 'fontconfig fonts-dejavu-core fonts-liberation fonts-noto-cjk' },
}

/** @typedef {keyof typeof NEEDS} Need */

/** @param {Need[]} needs */
function missingPackages(needs) {
  return needs.flatMap((need) => (NEEDS[need].present() ? [] : NEEDS[need].packages.split(' ')))
}

/** @param {Need[]} needs */
export function installLine(needs) {
  const packages = missingPackages(needs)
  return packages.length > 0 ? `sudo apt-get install ${packages.join(' ')}` : undefined
}

/** As root, installs what is missing. For anyone else, the tests that need it are skipped. */
export function installSystemPackages() {
  const packages = missingPackages(Object.keys(NEEDS))
  if (packages.length === 0 || process.getuid?.() !== 0 || !findProgram('apt-get')) return
  console.error(`Installing ${packages.join(' ')} …`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  runQuietly('apt-get', ['update'], { env })
  runQuietly('apt-get', ['install', '-y', '--no-install-recommends', ...packages], { env })
}
