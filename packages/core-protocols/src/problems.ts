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
  /** Set when it is unclear where images may go. With `all` none is sent, and with `default` none goes to the default model. */
  holds?: 'all' | 'default'
}

/** What follows the setting's name. */
const IN_ENGLISH = {
  missing: () => 'is missing',
  'missing-key': () => 'is missing; a public server needs a key, env:NAME or cred:NAME',
  unknown: ({ meant }) => `is not a setting${meant ? `; write "${meant}: "` : ''}`,
  repeated: () => 'is written twice, in different spellings; keep one',
  misplaced: ({ meant }) => `is not read where it stands; it probably belongs at ${meant}`,
  indented: ({ meant }) => `is not read where it stands; it probably belongs at ${meant}, with no indent`,
  syntax: () => 'is not valid YAML, so the host ignores the last change; check the indentation',
  ignored: ({ cause }) => `is ignored by the host: ${cause}`,
  'left-behind': ({ file }) =>
    `could not be imported from ${file}, where it is not valid YAML or not a mapping. Correct or delete it there, and restart the host`,
  'not-loaded': () => 'belongs to a plugin that is no longer loaded',
  'read-only': () => 'cannot be edited on this host',
  changed: () => 'has been changed or removed elsewhere',
  'no-key-store': () =>
    'cannot be stored, as this host has no credential store; put the key in a variable and enter env:NAME',
  'broken-mask': () =>
    'has a changed •••, which stands for a stored secret; leave the three dots, or replace them whole',
  undeclared: () => 'does not declare image input in the host',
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

const IN_CHINESE: Record<ProblemCode, (params: ProblemParams) => string> = {
  missing: () => '未填写',
  'missing-key': () => '未填写：公网服务需要密钥',
  unknown: ({ meant }) => `不是有效的设置项${meant ? `，应写作 ${meant}` : ''}`,
  repeated: () => '以不同的拼写出现了两次，请只保留一处',
  misplaced: ({ meant }) => `写在这里不会生效，它可能应该是 ${meant}`,
  indented: ({ meant }) => `写在这里不会生效，它可能应该是不缩进的 ${meant}`,
  syntax: () => '不是有效的 YAML，宿主已忽略最近的修改，请检查缩进',
  ignored: ({ cause }) => `被宿主忽略：${cause}`,
  'left-behind': ({ file }) => `无法从 ${file} 导入：它不是有效的 YAML 映射。请在该文件中修正或删除它，再重启宿主`,
  'not-loaded': () => '所属的插件已不再加载',
  'read-only': () => '在这个宿主上无法编辑',
  changed: () => '已在别处被修改或删除',
  'no-key-store': () => '无法保存：这个宿主没有凭据库。请把密钥放入环境变量，再填写 env:NAME',
  'broken-mask': () => '中代表已保存密钥的 ••• 被改动了，请保留这三个点，或将它们整体替换',
  undeclared: () => '在宿主中未声明支持图片输入',
  'not-mapping': ({ fields }) => (fields ? `须为包含 ${fields} 的映射` : '须为 JSON 对象'),
  'not-switch': () => '须为 true 或 false',
  'not-text': () => '须为文本，请加上引号',
  'not-form': ({ zh }) => `必须是${zh}`,
  'not-integer': ({ min, max }) => `须为 ${min} 到 ${max} 之间的整数`,
  'not-choice': ({ choices }) => `须为以下之一：${choices}`,
  'not-list': ({ choices }) => (choices ? `须为列表，可选：${choices}` : '须为名称列表'),
  'not-headers': () => '须为每行一个“名称: 值”',
  'not-endpoints': () => '须为列表，每个端点以“- ”开头',
  'not-url': () => '不是有效的 http 或 https 地址',
  'url-login': () => '不能包含用户名或密码，请改用密钥或请求头',
  'not-proxy': () => '不是有效的 http、https 或 socks5 地址',
  'header-name': () => '须为请求头名称，例如 x-api-key',
  'header-characters': () => '含有 HTTP 不允许的字符，请只用 ASCII 字符',
  'custom-only': () => '仅用于自定义协议',
  'comfyui-only': () => '仅用于 ComfyUI',
  'not-for-host': () => '不能与宿主提供方同时使用',
  'template-name': ({ name, names }) => `用到了 {{${name}}}，但只支持 ${names}`,
  'template-json': () => '须为 JSON 对象',
  'template-image': () => '缺少 {{image}} 或 {{dataUrl}}，图片不会被发送',
  'key-name': ({ source }) => `须在 ${source}: 后写上名称，例如 MY_API_KEY`,
  'env-unset': ({ name }) => `引用的环境变量 ${name} 未设置`,
  'cred-unset': ({ name }) => `引用的凭据 ${name} 不存在`,
  'key-characters': () => '含有换行或非 ASCII 字符，请重新粘贴',
}

export function describeProblemInChinese({ path, code, params = {}, line, holds }: Problem, subject = path): string {
  const effect = holds ? `。修正之前，图片不会发给${holds === 'all' ? '任何' : '默认'}模型` : ''
  return `“${subject}”${IN_CHINESE[code](params)}${line ? `（settings.yaml 第 ${line} 行）` : ''}${effect}`
}

/** An error that can still be worded in either language. */
export function problemError(problem: Problem): Error & { problem: Problem } {
  return Object.assign(new Error(describeProblem(problem)), { problem })
}

/** Whether a problem is with the setting at `path`, or with one inside it. */
export function isUnder({ path }: Pick<Problem, 'path'>, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}.`) || path.startsWith(`${parent}[`)
}
