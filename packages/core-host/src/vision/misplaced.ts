// Settings for reading images that stand where they are not read. Ignoring one would send images where the user did not choose.
import { isObject, type JsonObject, type Problem } from '@dsh-image/core-protocols'
import { likelyName, shownName, spelling } from '../settings/spelling.ts'

const VISION = 'image-vision'
/** The fields that decide whether and where images are sent. */
const GUARDS = ['endpoints', 'enabled']
const ENDPOINT_PARTS = ['baseUrl', 'apiKey', 'hostProvider']

/** Our other sections, with those of `GUARDS` that are their own. They are searched even if their plugin is not loaded. */
const OWN_GUARDS: Record<string, string[]> = {
  'image-understand': [],
  'image-autotranscribe': ['enabled'],
  'image-generate': ['endpoints'],
  'image-screenshot': [],
  'image-compare': [],
  'image-edit': [],
  'image-gallery': [],
  'image-ocr': [],
  'image-pdf': [],
  'image-video': [],
  'image-settings-ui': [],
}

const misplaced = (path: string, meant: string, holds: Problem['holds'] = 'all'): Problem => ({
  path,
  code: 'misplaced',
  params: { meant },
  holds,
})

const keysOf = (value: unknown) => Object.keys(isObject(value) ? value : {})

/** Where a key belongs, if it looks like one that decides where images go. `own` are those that belong where it is. */
function properPathOf(key: string, own: string[] = []): string | undefined {
  const meant = likelyName(key, [...GUARDS, ...ENDPOINT_PARTS])
  if (!meant || own.includes(meant) || (own.includes('endpoints') && ENDPOINT_PARTS.includes(meant))) return undefined
  return GUARDS.includes(meant) ? `${VISION}.${meant}` : `${VISION}.endpoints[0].${meant}`
}

/** `isTaken` tells whether another plugin has a section of that name. */
export function misplacedInFile(document: JsonObject, isTaken: (name: string) => boolean): Problem[] {
  return Object.entries(document).flatMap(([heading, section]) => {
    const path = shownName(heading)
    if (spelling(heading) === spelling(VISION)) return misplacedInVision(path, section)
    const ours = Object.keys(OWN_GUARDS).find((name) => spelling(name) === spelling(heading))
    if (ours) return misplacedInSection(path, section, OWN_GUARDS[ours] ?? [], true)

    const nested = keysOf(section).find((key) => likelyName(key, [VISION]))
    if (nested) return { ...misplaced(`${path}.${shownName(nested)}`, VISION), code: 'indented' }
    const meant = properPathOf(heading) ?? (section !== null && likelyName(heading, [VISION, 'image-autotranscribe']))
    if (meant) return isTaken(heading) ? [] : misplaced(path, meant)
    // Another plugin may have left such a section behind, so endpoints that are properly set go on working.
    const isAlike =
      /vision|^images?$|^dshimage/.test(spelling(heading)) &&
      keysOf(section).some((key) => properPathOf(key) || spelling(key) === 'vision')
    return isAlike && !isTaken(heading) ? misplaced(path, VISION, 'default') : []
  })
}

/** In a row's `config`, the shared settings go under `vision:`. */
export function misplacedInRow(rowId: string, config: unknown): Problem[] {
  const problems = misplacedInSection(rowId, config, OWN_GUARDS[rowId] ?? GUARDS, false)
  return problems.map((problem) => ({
    ...problem,
    line: undefined,
    params: { meant: `${problem.params?.meant}`.replace(VISION, 'vision') },
  }))
}

function misplacedInSection(path: string, section: unknown, own: string[], inFile: boolean): Problem[] {
  return keysOf(section).flatMap((key) => {
    if (key === 'vision' && !inFile) return []
    const meant = likelyName(key, ['vision', VISION]) ? VISION : properPathOf(key, own)
    return meant ? misplaced(`${path}.${shownName(key)}`, meant) : []
  })
}

/** An endpoint's fields outside the list, and the switch inside it. */
function misplacedInVision(path: string, section: unknown): Problem[] {
  return Object.entries(isObject(section) ? section : {}).flatMap(([key, value]) => {
    const meant = properPathOf(key, ['enabled'])
    if (spelling(key) !== 'endpoints') return meant?.includes('[') ? misplaced(`${path}.${shownName(key)}`, meant) : []
    return [value].flat().flatMap((endpoint, index) => {
      const off = keysOf(endpoint).find((name) => likelyName(name, ['enabled']))
      return off ? misplaced(`${path}.${key}[${index}].${shownName(off)}`, `${VISION}.enabled`) : []
    })
  })
}
