import { statSync } from 'node:fs'
import { drawSvg, drawText, seededRandom, startHost, tarballOf, tesseract } from '@dsh-image/testkit'
import sharp from 'sharp'
import { type BenchOptions, duration, megabytes, type Row } from '../measure.ts'
import { usageOf } from '../usage.ts'
import { type WorkloadName, workloadImage } from '../workload.ts'

const random = seededRandom(15)
const number = () => 100 + Math.floor(random() * 9900)
const times = (count: number, lines: () => string[]) => Array.from({ length: count }, lines).flat()

const SAMPLES = [
  {
    name: 'English',
    font: 'DejaVu Sans',
    lines: times(2, () => [
      `Your order ${number()} left the warehouse on Friday.`,
      `We refunded $${number()}.50 today.`,
    ]),
  },
  {
    name: 'Chinese',
    font: 'Noto Sans CJK SC',
    lines: times(2, () => [
      `订单${number()}已经发货，预计明天下午送达。`,
      `服务器返回错误${number()}，请检查网络配置后重试。`,
    ]),
  },
  {
    name: 'code',
    font: 'DejaVu Sans Mono',
    lines: times(2, () => [
      'function retry(job) {',
      `  if (job.tries > ${number()}) {`,
      `    throw new Error("E${number()}");`,
      '  }',
      '}',
    ]),
  },
]

function drawSample({ font, lines }: (typeof SAMPLES)[number]): Promise<Buffer> {
  const rows = lines.map((line, row) => `<text x="20" y="${30 + row * 22}" xml:space="preserve">${line}</text>`)
  const text = `<g font-family="${font}" font-size="14">${rows.join('')}</g>`
  return drawSvg(480, 40 + lines.length * 22, `<rect width="100%" height="100%" fill="white"/>${text}`)
}

/** The Levenshtein distance over the length of the truth. A run of white space counts as one space. */
function errorRate(truth: string, read: string): string {
  const [wanted = [], got = []] = [truth, read].map((text) => [...text.normalize('NFKC').replace(/\s+/g, ' ').trim()])
  let costs = Array.from({ length: got.length + 1 }, (_, index) => index)
  for (const [row, letter] of wanted.entries()) {
    const next = [row + 1]
    for (const [at, other] of got.entries()) {
      const [inserted = 0, deleted = 0, kept = 0] = [next[at], costs[at + 1], costs[at]]
      next.push(Math.min(inserted + 1, deleted + 1, kept + Number(letter !== other)))
    }
    costs = next
  }
  return `${((100 * (costs.at(-1) ?? 0)) / wanted.length).toFixed(1)}%`
}

function indented(lines: string[], read: string): string {
  const indents = read.split('\n').flatMap((line) => (line.trim() ? line.search(/\S/) : []))
  return `${lines.filter((line, row) => line.search(/\S/) === indents[row]).length} of ${lines.length}`
}

/** Offline reading through the host, each image once. The baseline is the `tesseract` program, with English data only. */
export default async function* ({ folder }: BenchOptions): AsyncIterable<Row> {
  const settings = { 'image-vision': { cache: { enabled: false } } }
  const host = await startHost({ plugins: ['understand', 'ocr'], settings })
  const before = usageOf(host).residentBytes
  let peak = before
  const watch = setInterval(() => {
    peak = Math.max(peak, usageOf(host).residentBytes)
  }, 100)

  async function read(data: Buffer): Promise<{ ms: number; text: string }> {
    const images = [await host.writeFile(`${crypto.randomUUID()}.png`, data)]
    const chat = await host.chat()
    // The whole turn is timed, since the main model's log does not tell two conversations' requests apart.
    const start = performance.now()
    const result = await chat.call('understand_image', { images, mode: 'text' })
    const ms = performance.now() - start
    const text = /<(image-data-\w+)>\n(.*)\n<\/\1>/s.exec(result.text)?.[2]
    if (text === undefined) throw new Error(result.text)
    return { ms, text: text.replaceAll(' [?]', '') }
  }

  async function readCodes(name: WorkloadName): Promise<string> {
    const { data, codes } = await workloadImage(name, folder)
    const { ms, text } = await read(data)
    return `${duration(ms)}, ${codes.filter((code) => text.includes(code.slice(1))).length} of ${codes.length} codes`
  }

  try {
    const small = await drawText(['Payment failed, code 40217'])
    yield { measure: 'The first small image', ours: duration((await read(small)).ms) }
    for (const sample of SAMPLES) {
      const { name, lines } = sample
      const data = await drawSample(sample)
      const { text } = await read(data)
      const other = name === 'Chinese' ? undefined : await tesseract(await sharp(data).resize(960).toBuffer())
      const [ours = '', baseline] = [text, other].map((each) => each && errorRate(lines.join('\n'), each))
      yield { measure: `Character error rate, ${name}`, ours, baseline, target: '≤ 1%' }
      if (name === 'code' && other) {
        const measure = 'Lines with the right indentation'
        yield { measure, ours: indented(lines, text), baseline: indented(lines, other), target: '≥ 95%' }
      }
    }
    yield { measure: 'The 1080p error', ours: await readCodes('error-1080p.png'), target: '≤ 3 s, ≥ 40 of 41' }
    const photo = await read((await workloadImage('photo-12mp.jpg', folder)).data)
    yield {
      measure: 'A 12 MP photo',
      ours: `${duration(photo.ms)}, ${photo.text.slice(0, 40)}`,
      target: '≤ 5 s, no junk',
    }

    const alone = await read(small)
    const long = readCodes('page-long.png')
    const beside = new Promise((resolve) => setTimeout(resolve, 3000)).then(() => read(small))
    const [page, { ms }] = await Promise.all([long, beside])
    yield { measure: 'The 12,000 px page', ours: page, target: '≥ 198 of 200' }
    yield {
      measure: 'A small image alone; beside that page',
      ours: `${duration(alone.ms)}; ${duration(ms)}`,
      target: '≤ 3 s more',
    }
    yield { measure: 'Memory added at the peak', ours: megabytes(peak - before), target: '≤ 700 MB' }
    yield { measure: 'The packed plugin', ours: megabytes(statSync(tarballOf('ocr')).size), target: '≤ 35 MB' }
  } finally {
    clearInterval(watch)
    await host.close()
  }
}
