import { serve, startHost } from '@dsh-image/testkit'
import type { Suite } from '../measure.ts'
import { plantedPage, plantsFor } from '../planted.ts'

const PAGES = 10

const suite: Suite = async function* () {
  const site = await serve((request, response) => {
    const seed = Number(request.url?.slice(1))
    response.setHeader('content-type', 'text/html').end(plantedPage(seed ? plantsFor(seed) : []))
  })
  const settings = { 'image-screenshot': { approval: 'never' } }
  const host = await startHost({ plugins: ['screenshot', 'compare'], settings })
  try {
    const chat = await host.chat()
    const capture = async (seed: number) => {
      const { text } = await chat.call('screenshot', { url: `${site.url}/${seed}`, viewport: '900x640' })
      return /image:[0-9a-f]+/.exec(text)?.[0]
    }
    const before = await capture(0)
    let [planted, named, mostFalse] = [0, 0, 0]
    for (let seed = 1; seed <= PAGES; seed++) {
      const { text } = await chat.call('compare_images', { before, after: await capture(seed) })
      const lines = text.split('\n').filter((line) => line.startsWith('- '))
      const plants = plantsFor(seed)
      const found = plants.filter((plant) => lines.some((line) => line.includes(plant.line))).length
      planted += plants.length
      named += found
      mostFalse = Math.max(mostFalse, lines.length - found)
    }
    yield {
      measure: 'Planted changes named, two captures of a dashboard',
      ours: `${named} of ${planted}`,
      target: '≥ 90%',
    }
    yield { measure: 'Most false findings on one page', ours: `${mostFalse}`, target: '≤ 1' }
  } finally {
    await Promise.all([host.close(), site.close()])
  }
}

export default suite
