import type { FieldLabel } from '@dsh-image/core-host/section-page'
import type { enFields } from './en-fields.ts'

export const zhFields: Record<keyof typeof enFields, FieldLabel> = {
  'endpoint.baseUrl': ['接口地址', undefined, 'https://example.com/v1'],
  'endpoint.apiKey': ['API 密钥', '保存在宿主的凭据库中。也可填 env:NAME 或 cred:NAME。'],
  'endpoint.model': ['模型', undefined, '输入模型 ID，或获取列表'],
  'endpoint.hostProvider': ['宿主提供方', '使用“模型”页中的地址和密钥。'],
  'endpoint.id': ['名称', undefined, '可选'],
  'endpoint.timeoutMs': ['超时（毫秒）'],
  'endpoint.proxy': ['代理', '支持 http、https 和 socks5。'],
  'endpoint.authHeader': ['密钥所用请求头', undefined, '自动'],
  'endpoint.headers': ['附加请求头', '每行一个“名称: 值”。'],
  'endpoint.extraBody': ['附加请求字段', 'JSON 对象，会合并到每个请求中。', '{"enable_thinking": false}'],
  'endpoint.protocol': ['协议'],
  'endpoint.maxOutputTokens': ['输出 token 上限', undefined, '自动'],
  'endpoint.maxPixels': ['单图像素上限', undefined, '自动'],
  'endpoint.maxImages': ['单次请求图片上限', undefined, '自动'],
  'endpoint.maxRequests': ['同时请求数上限', undefined, '自动'],
  'endpoint.local': ['自己的服务器', '它只是较慢时，图片不会同时发给公网端点。默认按解析出的地址判断。'],
  'endpoint.requestTemplate': ['请求模板', 'JSON，可使用 {{model}}、{{prompt}}、{{image}}、{{dataUrl}} 和 {{mime}}。'],
  'endpoint.responsePath': ['回答所在路径', undefined, 'choices.0.message.content'],
}
