// Faults in the settings, as data. This file has no Node imports, so that the settings page can read it too.

export type ProblemCode = keyof typeof IN_ENGLISH

export type ProblemParams = Record<string, string | number | undefined>

/** It never holds the setting's value, which may be a secret. */
export interface Problem {
  /** Such as `image-vision.endpoints[0].model`. */
  path: string
  code: ProblemCode
  params?: ProblemParams
  /** In `settings.yaml`, from 1. */
  line?: number
  /** Set when it leaves in doubt where images may go. None goes to any model, or with `default`, to one that the user did not name. */
  holds?: 'all' | 'default'
}

/** What follows the setting's name. */
const IN_ENGLISH = {
  missing: () => 'is missing',
  'missing-key': () => 'is missing; a public server needs a key, env:NAME or cred:NAME',
  unknown: ({ meant }) => `is not a setting${meant ? `; write "${meant}: "` : ''}`,
  repeated: () => 'is written twice, in different spellings; keep one',
  misplaced: ({ meant }) => `is not read where it stands; it probably belongs at ${meant}`,
  syntax: () => 'is not valid YAML, so the host ignores the last change; check the indentation',
  ignored: ({ cause }) => `is ignored by the host: ${cause}`,
  'left-behind': ({ file }) =>
    `is still in ${file}, which this host does not read. Copy it under "vision:" in the config of an image plugin's row, or enter it in Settings → Images, and delete it from that file`,
  'not-mapping': ({ fields }) => `must be a mapping${fields ? ` of ${fields}` : ''}`,
  'not-switch': () => 'must be true or false',
  'not-text': () => 'must be text; put it in quotes',
  'not-form': ({ en }) => `must be ${en}`,
  'not-integer': ({ min, max }) => `must be a whole number from ${min} to ${max}`,
  'not-choice': ({ choices }) => `must be one of ${choices}`,
  'not-list': ({ choices }) => (choices ? `must be a list from ${choices}` : 'must be a list of names'),
  'not-headers': () => 'must be a mapping of header names to text',
  'not-endpoints': () => 'must be a list; start each endpoint with "- "',
  'not-url': () => 'is not an http or https address',
  'url-login': () => 'holds a user name or password; use apiKey or headers',
  'not-proxy': () => 'is not an http, https or socks5 address',
  'header-name': () => 'must be the name of a header, such as x-api-key',
  'header-characters': () => 'has a name or value that HTTP does not allow; use plain ASCII on one line',
  'custom-only': () => 'is used only with protocol: custom',
  'comfyui-only': () => 'is used only with provider: comfyui',
  'not-for-host': () => "cannot be used with hostProvider, which is the host's",
  'template-name': ({ name, names }) => `uses {{${name}}}, which is none of ${names}`,
  'template-json': () => 'is not a JSON object',
  'template-image': () => 'has no {{image}} or {{dataUrl}}, so sends no image',
  'key-name': ({ source }) => `needs a name such as MY_API_KEY after "${source}:"`,
  'env-unset': ({ name }) => `names the environment variable ${name}, which is not set`,
  'cred-unset': ({ name }) => `names the credential ${name}, which is not set`,
  'key-characters': () => 'holds a line break or a character outside ASCII; paste the key again',
} satisfies Record<string, (params: ProblemParams) => string>

/** `subject` is what the setting is called, where that is not its path. */
export function describeProblem({ path, code, params = {}, line, holds }: Problem, subject = path): string {
  const words: (params: ProblemParams) => string = IN_ENGLISH[code]
  const effect = holds
    ? `. No image is sent to ${holds === 'all' ? 'any' : 'the default'} model until this is fixed`
    : ''
  return `${subject} ${words(params)}${line ? ` (settings.yaml, line ${line})` : ''}${effect}`
}

/** How a tool's result words a problem. */
export function settingNote(problem: Problem): string {
  return `Setting problem: ${describeProblem(problem)}.`
}

/** Whether a problem is with the setting at `path`, or with one inside it. */
export function isUnder({ path }: Pick<Problem, 'path'>, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}.`) || path.startsWith(`${parent}[`)
}
