import type { FailureKind } from '@dsh-image/core-protocols'

/** `cause` has no full stop, so that it can stand in a line with others. */
type FailureWords = Record<FailureKind, { cause: string; advice: string }>

const en: FailureWords = {
  setting: { cause: 'A setting cannot be used', advice: 'Correct it in Settings → Images.' },
  auth: { cause: 'The key was refused', advice: 'Check it, and that it is for this region and plan.' },
  quota: { cause: 'The account is out of credit or quota', advice: 'Top it up, or use another endpoint.' },
  'not-found': {
    cause: 'The address or model was not found',
    advice: 'Check the model and the base URL; many end in /v1.',
  },
  'no-images': { cause: 'The model takes no images', advice: 'Choose a model that takes images.' },
  rejected: {
    cause: 'The request was rejected',
    advice: 'Check that the model supports images, and the advanced settings.',
  },
  refused: { cause: 'The provider declined this content', advice: 'Try another endpoint.' },
  empty: { cause: 'The answer was empty', advice: 'Check that the model takes images, or allow more output tokens.' },
  malformed: { cause: 'The reply was not understood', advice: 'Check the protocol and the base URL; many end in /v1.' },
  'rate-limit': { cause: 'The provider is limiting requests', advice: 'Try again in a moment.' },
  server: { cause: 'The provider has a fault', advice: 'Try again later.' },
  network: {
    cause: 'The server could not be reached',
    advice: 'Check that it is running, and the base URL and proxy.',
  },
  timeout: { cause: 'No answer came in time', advice: 'If the model is slow, raise the timeout under Advanced.' },
  silent: { cause: 'It was silent and a backup answered first', advice: 'If it is only slow, start the backup later.' },
}

const zh: FailureWords = {
  setting: { cause: '有一项设置无法使用', advice: '请在“设置 → 图片”中修正。' },
  auth: { cause: '密钥被拒绝', advice: '请检查密钥，并确认它适用于该地域和套餐。' },
  quota: { cause: '账户余额或额度不足', advice: '请充值，或换用其他端点。' },
  'not-found': { cause: '找不到该地址或模型', advice: '请检查模型和接口地址（多以 /v1 结尾）。' },
  'no-images': { cause: '该模型不支持图片', advice: '请选择支持图片的模型。' },
  rejected: { cause: '请求被拒绝', advice: '请确认模型支持图片，并检查高级设置。' },
  refused: { cause: '服务商拒绝处理该内容', advice: '请换用其他端点。' },
  empty: { cause: '回答为空', advice: '请确认模型支持图片，或调高输出 token 上限。' },
  malformed: { cause: '无法解析返回内容', advice: '请检查协议和接口地址（多以 /v1 结尾）。' },
  'rate-limit': { cause: '服务商正在限流', advice: '请稍后再试。' },
  server: { cause: '服务商出现故障', advice: '请稍后再试。' },
  network: { cause: '连接不上服务器', advice: '请确认服务已启动，并检查接口地址和代理。' },
  timeout: { cause: '等待回答超时', advice: '如果模型较慢，请在高级设置中调高超时时间。' },
  silent: { cause: '该端点迟迟没有响应，备用端点先给出了回答', advice: '如果只是较慢，可延后启用备用端点。' },
}

/** Why an endpoint failed, and what the person can do. */
export const FAILURE_WORDS = { en, zh }
