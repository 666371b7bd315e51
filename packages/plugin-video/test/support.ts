import { writeFile } from 'node:fs/promises'
import { drawSvg, run, seededRandom } from '@dsh-image/testkit'

export const ffmpeg = (...args) => run('ffmpeg', ['-v', 'error', '-y', ...args])

/** Lines of made-up words, from `top` down. */
export function linesOfText(seed, { width, height, top = 80 }) {
  const random = seededRandom(seed)
  const word = () =>
    random()
      .toString(36)
      .slice(2, 4 + Math.floor(random() * 7))
  const line = () => Array.from({ length: 2 + Math.floor((random() * width) / 90) }, word).join(' ')
  const rows = Array.from({ length: Math.floor((height - top) / 28) }, (_, row) => top + row * 28)
  return rows.map((y) => `<text x="60" y="${y}" font-size="16" fill="#222">${line()}</text>`).join('')
}

/** A screen whose top left corner holds its number, as a grey level of 16 times that. */
export function drawState(number, size, { toast = false } = {}) {
  const grey = number * 16
  const message = `<rect x="${size.width - 340}" y="20" width="300" height="48" rx="8" fill="#c22"/>`
  const corner = `<rect width="40" height="40" fill="rgb(${grey},${grey},${grey})"/>`
  return drawSvg(
    size.width,
    size.height,
    `<rect width="100%" height="100%" fill="#fff"/>${corner}${linesOfText(number + 1, size)}${toast ? message : ''}`,
  )
}

/** Records `[png, seconds]` scenes. With `busy`, a pointer moves, a caret blinks and a spinner turns all along. */
export async function record(path, scenes, { busy = false, rate = 30, output = [] } = {}) {
  const entries = await Promise.all(
    scenes.map(async ([png, seconds], index) => {
      await writeFile(`${path}.${index}.png`, png)
      return `file '${path}.${index}.png'\nduration ${seconds}\n`
    }),
  )
  await writeFile(`${path}.txt`, `${entries.join('')}file '${path}.${scenes.length - 1}.png'\n`)
  const noise = [
    `[0]format=yuv420p,fps=${rate}[screen];color=black:16x26:r=${rate}[pointer];color=blue:2x20:r=${rate}[caret];color=green:12x12:r=${rate}[dot]`,
    "[screen][pointer]overlay=x='W/2+W/3*sin(t)':y='H/2+H/3*cos(t*1.3)':shortest=1[a]",
    "[a][caret]overlay=x=50:y=60:enable='lt(mod(t,1),0.5)':shortest=1[b]",
    "[b][dot]overlay=x='W-80+14*sin(t*7)':y='H-80+14*cos(t*7)':shortest=1",
  ]
  const filter = busy ? ['-filter_complex', noise.join(';')] : ['-vsync', 'vfr']
  await ffmpeg('-f', 'concat', '-safe', '0', '-i', `${path}.txt`, ...filter, ...output, path)
}

export const H264 = ['-c:v', 'libx264', '-preset', 'ultrafast', '-pix_fmt', 'yuv420p']
