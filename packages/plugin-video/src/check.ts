import { execFile } from 'node:child_process'
import { tmpdir } from 'node:os'
import { promisify } from 'node:util'
import type { Check } from '@dsh-image/core-host'
import { messageOf } from '@dsh-image/core-image'
import { commandOf, INSTALL_COMMAND } from './ffmpeg.ts'

const topic = { en: 'ffmpeg', zh: 'ffmpeg' }
const TIMEOUT_MS = 10_000

export async function checkFfmpeg(program: string, signal: AbortSignal): Promise<Check> {
  try {
    const options = { cwd: tmpdir(), signal, timeout: TIMEOUT_MS, windowsHide: true }
    const { stdout } = await promisify(execFile)(commandOf(program), ['-version'], options)
    const [, version] = /^ffmpeg version (\S+)/.exec(stdout) ?? []
    if (!version) throw new Error(`${commandOf(program)} is another program`)
    return { level: 'ok', topic, finding: { en: `Version ${version}.`, zh: `版本 ${version}。` } }
  } catch (error) {
    const finding = { en: 'It does not run, so videos cannot be read.', zh: '无法运行，因此不能读取视频。' }
    const fix = {
      en: `Install it with "${INSTALL_COMMAND}", or correct image-video.ffmpegPath.`,
      zh: `请运行“${INSTALL_COMMAND}”安装，或修正“ffmpeg 路径”。`,
    }
    return { level: 'fault', topic, finding, detail: messageOf(error), fix }
  }
}
