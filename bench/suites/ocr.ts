import { execFileSync } from 'node:child_process'
import { readFileSync, statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { drawText, type Host, startHost, tarballOf } from '@dsh-image/testkit'
import sharp from 'sharp'
import { type BenchOptions, duration, megabytes, type Row } from '../measure.ts'
import { drawFullScreens, drawSamples, type Sample } from '../ocr-samples.ts'
import { type WorkloadName, workloadImage } from '../workload.ts'

const HAN = /\p{sc=Han}/u
// The plugin ends its process after 30 s of rest.
const REST_MS = 33_000
const LARGE: WorkloadName[] = ['desktop-4k.png', 'page-long.png', 'photo-12mp.jpg']

/** The Levenshtein distance over the length of the truth. A run of white space is one space, or in Chinese none. */
function errorRate(truth: string, read: string): number {
  const plain = (text: string) =>
    text
      .normalize('NFKC')
      .replace(/\s+/g, HAN.test(truth) ? '' : ' ')
      .trim()
  const [wanted, got] = [[...plain(truth)], [...plain(read)]]
  let costs = Array.from({ length: got.length + 1 }, (_, index) => index)
  for (const [row, letter] of wanted.entries()) {
    const next = [row + 1]
    for (const [at, other] of got.entries()) {
      const [inserted = 0, deleted = 0, kept = 0] = [next[at], costs[at + 1], costs[at]]
      next.push(Math.min(inserted + 1, deleted + 1, kept + Number(letter !== other)))
    }
    costs = next
  }
  return (costs.at(-1) ?? 0) / wanted.length
}

type Reading = Sample & { read: string }

const percent = (share: number) => `${(100 * share).toFixed(1)}%`

function errors(readings: Reading[]): string {
  const rates = readings.map(({ truth, read }) => errorRate(truth, read))
  return `${percent(rates.reduce((sum, rate) => sum + rate) / rates.length)}; ${percent(Math.max(...rates))}`
}

/** How many lines agree with the truth in one respect. */
function linesWith(respect: (line: string) => number, readings: Reading[]): string {
  const linesOf = (text: string) =>
    text
      .split('\n')
      .filter((line) => line.trim())
      .map(respect)
  const agree = readings.flatMap(({ truth, read }) => linesOf(truth).map((value, row) => value === linesOf(read)[row]))
  return `${agree.filter(Boolean).length} of ${agree.length}`
}

/**
 * The `tesseract` program, on the image at twice its size, which suits it. The better of its two layout modes counts.
 * For Chinese it needs `chi_sim`, which is Debian's `tesseract-ocr-chi-sim`.
 */
async function byTesseract(sample: Sample): Promise<Reading> {
  const { width } = await sharp(sample.png).metadata()
  const input = await sharp(sample.png)
    .resize(width > 1000 ? width : 2 * width)
    .toBuffer()
  const languages = HAN.test(sample.truth) ? 'chi_sim+eng' : 'eng'
  const env = { ...process.env, OMP_THREAD_LIMIT: '1' }
  const readAs = (mode: string) =>
    execFileSync('tesseract', ['-', '-', '-l', languages, '--psm', mode, '-c', 'preserve_interword_spaces=1'], {
      input,
      env,
      stdio: 'pipe',
    }).toString()
  const [page, block] = [readAs('3'), readAs('6')]
  return { ...sample, read: errorRate(sample.truth, page) < errorRate(sample.truth, block) ? page : block }
}

/** Of the host and its child processes. Linux only. */
function residentBytes(pid: number | string | undefined): number {
  try {
    const own = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []
    return [...children].reduce((sum, child) => sum + residentBytes(child), 1024 * Number(own))
  } catch {
    // It ended after the listing.
    return 0
  }
}

async function read(host: Host, data: Buffer, mode = 'text'): Promise<{ ms: number; text: string }> {
  const images = [await host.writeFile(`${crypto.randomUUID()}.png`, data)]
  const chat = await host.chat()
  // The whole turn is timed, since the main model's log does not tell two conversations' requests apart.
  const start = performance.now()
  const result = await chat.call('understand_image', { images, mode })
  const ms = performance.now() - start
  const text = /<(image-data-\w+)>\n(.*)\n<\/\1>/s.exec(result.text)?.[2] ?? (mode === 'colors' ? '' : undefined)
  if (text === undefined) throw new Error(result.text)
  return { ms, text: text.replaceAll(' [?]', '') }
}

async function* accuracy(host: Host): AsyncIterable<Row> {
  const [ours, theirs]: [Reading[], Reading[]] = [[], []]
  for (const sample of await drawSamples()) {
    ours.push({ ...sample, read: (await read(host, sample.png)).text })
    theirs.push(await byTesseract(sample))
  }
  function row(
    measure: string,
    only: (sample: Sample) => boolean,
    figure: (some: Reading[]) => string,
    target?: string,
  ): Row {
    return { measure, ours: figure(ours.filter(only)), baseline: figure(theirs.filter(only)), target }
  }
  // Without its Chinese data Tesseract still runs, and its figure would mean nothing.
  const knowsChinese = execFileSync('tesseract', ['--list-langs']).includes('chi_sim')
  const isCode = ({ kind }: Sample) => kind === 'code'
  const rate = 'Character error rate, mean; worst'
  yield row(`${rate}: English`, (each) => !isCode(each) && !HAN.test(each.truth), errors, '≤ 1%; ≤ 3%')
  const chinese = row(`${rate}: Chinese`, ({ truth }) => HAN.test(truth), errors, '≤ 1%; ≤ 3%')
  yield knowsChinese ? chinese : { ...chinese, baseline: 'not run' }
  yield row(`${rate}: code and terminals`, isCode, errors, '≤ 1%')
  yield row('Lines with the right indentation', isCode, (some) => linesWith((line) => line.search(/\S/), some), '≥ 95%')
  yield row(
    'Rows with all their cells',
    ({ truth }) => truth.includes('\t'),
    (some) => linesWith((line) => line.split(/\t| {2,}/).length, some),
  )
}

async function* speed(host: Host, folder: string | undefined): AsyncIterable<Row> {
  async function readCodes(name: WorkloadName): Promise<string> {
    const { data, codes } = await workloadImage(name, folder)
    const { ms, text } = await read(host, data)
    return `${duration(ms)}, ${codes.filter((code) => text.includes(code.slice(1))).length} of ${codes.length} codes`
  }
  const small = await drawText(['Payment failed, code 40217'])
  const timeSmall = async (mode?: string) => duration((await read(host, small, mode)).ms)
  yield { measure: 'The first small image', ours: await timeSmall() }
  yield { measure: 'The 1080p error, at first', ours: await readCodes('error-1080p.png') }
  yield { measure: 'The 1080p error, warm', ours: await readCodes('error-1080p.png'), target: '≤ 3 s, ≥ 40 of 41' }
  for (const { name, truth, png } of await drawFullScreens()) {
    const { ms, text } = await read(host, png)
    yield {
      measure: `A full 1080p ${name}, ${truth.length} characters: time, error rate`,
      ours: `${duration(ms)}, ${percent(errorRate(truth, text))}`,
      target: '≤ 3 s, ≤ 1%',
    }
  }
  const photo = await read(host, (await workloadImage('photo-12mp.jpg', folder)).data)
  yield {
    measure: 'A 12 MP photo',
    ours: `${duration(photo.ms)}, ${photo.text.slice(0, 40)}`,
    target: '≤ 5 s, no junk',
  }

  const timeBoth = async () => [await timeSmall(), await timeSmall('colors')]
  const alone = await timeBoth()
  const [page, beside] = await Promise.all([readCodes('page-long.png'), sleep(5000).then(timeBoth)])
  yield { measure: 'The 12,000 px page', ours: page, target: '≥ 198 of 200' }
  yield { measure: 'A small image alone; beside that page', ours: `${alone[0]}; ${beside[0]}`, target: '≤ 3 s more' }
  yield { measure: 'Its colours, which need no OCR, alone; beside that page', ours: `${alone[1]}; ${beside[1]}` }

  const large = await Promise.all(LARGE.map((name) => workloadImage(name, folder)))
  const readings = await Promise.all(large.map(({ data }) => read(host, data)))
  yield {
    measure: 'A 4K screen, that page and the photo, in three conversations at once',
    ours: readings.map(({ ms }) => duration(ms)).join('; '),
  }
}

/** Offline reading through the host, with no cache. */
export default async function* ({ folder }: BenchOptions): AsyncIterable<Row> {
  const settings = { 'image-vision': { cache: { enabled: false } } }
  const host = await startHost({ plugins: ['understand', 'ocr'], settings })
  const before = residentBytes(host.process.pid)
  const added = () => residentBytes(host.process.pid) - before
  let peak = 0
  const watch = setInterval(() => {
    peak = Math.max(peak, added())
  }, 100)
  try {
    yield* speed(host, folder)
    yield* accuracy(host)
    await sleep(REST_MS)
    const memory = `${megabytes(peak)}; ${megabytes(added())}`
    yield { measure: 'Memory added at the peak; after a rest', ours: memory, target: '≤ 700 MB; given back' }
    yield { measure: 'The packed plugin', ours: megabytes(statSync(tarballOf('ocr')).size), target: '≤ 35 MB' }
  } finally {
    clearInterval(watch)
    await host.close()
  }
}
