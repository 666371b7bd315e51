import { createRequire } from 'node:module'
import {
  type Check,
  type Context,
  compatiblePlugins,
  type FeatureState,
  featuresOf,
  pluginRowsOf,
} from '@dsh-image/core-host'
import { loadSharp } from '@dsh-image/core-image'

const require = createRequire(import.meta.url)
const versionOf = (name: string): string => require(`${name}/package.json`).version

export async function checkVersions(): Promise<Check> {
  const sharp = await loadSharp()
  // The host's packages are released together.
  const dsh = versionOf('@deepseek-ai/dsh-home-paths')
  const text = `dsh ${dsh}, Node ${process.versions.node}, sharp ${sharp.versions.sharp}, ${process.platform} ${process.arch}`
  return { level: 'ok', topic: { en: 'Versions', zh: '版本' }, finding: { en: text, zh: text } }
}

const UPDATE = {
  en: 'Run "npm run plugins -- update" in a current checkout. If that does not help, report it with this output.',
  zh: '在最新的源码目录中运行“npm run plugins -- update”。若仍未解决，请附上此结果反馈。',
}

export const OTHER_RELEASE: Omit<Check, 'topic'> = {
  level: 'fault',
  finding: { en: 'From another release of dsh-image.', zh: '来自 dsh-image 的其他版本。' },
  fix: UPDATE,
}

/** Each plugin of the profile, with the seams of the host that it uses. */
export function checkPlugins(ctx: Context): Check[] {
  const rows = pluginRowsOf(ctx)
  if (rows.length === 0) {
    return [
      {
        level: 'fault',
        topic: { en: 'Plugins', zh: '插件' },
        finding: { en: 'This profile has no plugin of dsh-image.', zh: '此配置中没有 dsh-image 的插件。' },
        fix: { en: 'Run "npm run plugins -- add all".', zh: '运行“npm run plugins -- add all”。' },
      },
    ]
  }
  return rows.flatMap(({ packageName, pluginName }): Check[] => {
    const title = `${packageName.split('/')[1]} ${versionOf(packageName)}`
    const topic = { en: title, zh: title }
    if (!pluginName) {
      const finding = {
        en: 'Turned off in the profile. A preset may still use it.',
        zh: '已在配置中停用，预设仍可能使用它。',
      }
      return [{ level: 'note', topic, finding }]
    }
    if (!compatiblePlugins(ctx).has(pluginName)) return [{ topic, ...OTHER_RELEASE }]
    const features = [...featuresOf(ctx)].filter(({ plugin }) => plugin === pluginName)
    const off = features.filter(({ missing, error }) => missing.length > 0 || error)
    if (off.length > 0) return off.map((feature) => ({ level: 'fault', topic, ...whyOff(feature), fix: UPDATE }))
    const seams = [...new Set(features.flatMap((feature) => feature.seams))].join(', ')
    const finding = seams
      ? { en: `Loaded. Found ${seams}.`, zh: `已加载。已找到 ${seams}。` }
      : { en: 'Loaded.', zh: '已加载。' }
    return [{ level: 'ok', topic, finding }]
  })
}

function whyOff({ name, missing, error }: FeatureState): Pick<Check, 'finding' | 'detail'> {
  if (error)
    return {
      finding: { en: `Off: ${name.en}. It failed to start.`, zh: `${name.zh}已关闭：启动失败。` },
      detail: error,
    }
  return {
    finding: {
      en: `Off: ${name.en}. This dsh has no ${missing.join(' or ')}.`,
      zh: `${name.zh}已关闭：当前 dsh 没有 ${missing.join('、')}。`,
    },
  }
}
