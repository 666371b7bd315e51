import type { Problem, ProblemCode, ProblemParams } from '@dsh-image/core-protocols/problems'

const IN_CHINESE: Record<ProblemCode, (params: ProblemParams) => string> = {
  missing: () => '未填写',
  'missing-key': () => '未填写：公网服务需要密钥',
  unknown: ({ meant }) => `不是有效的设置项${meant ? `，应写作 ${meant}` : ''}`,
  repeated: () => '以不同的拼写出现了两次，请只保留一处',
  misplaced: ({ meant }) => `写在这里不会生效，它可能应该是 ${meant}`,
  syntax: () => '不是有效的 YAML，宿主已忽略最近的修改，请检查缩进',
  ignored: ({ cause }) => `被宿主忽略：${cause}`,
  'left-behind': ({ file }) => `仍在 ${file} 中，而这个宿主不再读取该文件。请在本页重新填写，再从该文件中删除`,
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

export function zhProblem(label: string, { code, params = {}, line, holds }: Problem): string {
  const effect = holds ? `修正之前，图片不会发给${holds === 'all' ? '任何' : '默认'}模型。` : ''
  return `“${label}”${IN_CHINESE[code](params)}${line ? `（settings.yaml 第 ${line} 行）` : ''}。${effect}`
}
