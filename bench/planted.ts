import { seededRandom } from '@dsh-image/testkit'

/** A change of CSS, and the line of the result that names it. */
export interface Plant {
  css: string
  line: string
}

export function plantedPage(plants: Plant[]): string {
  const cards = [1, 2, 3].map(
    (n) => `<div class="card" id="card${n}"><b id="sum${n}">${n * 1207}</b><p>Orders</p></div>`,
  )
  return `<!doctype html><meta charset="utf-8"><style>
    * { box-sizing: border-box; margin: 0 }
    body { display: flex; height: 640px; font: 14px/20px "Liberation Sans"; background: #f8fafc; color: #0f172a }
    aside { width: 200px; flex: none; padding: 16px; background: #0f172a; color: #94a3b8 }
    main { flex: 1; padding: 24px } header { display: flex; justify-content: space-between; align-items: center }
    h1 { font-size: 24px; line-height: 40px }
    button { padding: 8px 16px; border: 0; border-radius: 8px; background: #4f46e5; color: #fff }
    .cards { display: grid; grid-template-columns: repeat(3, 1fr); gap: 16px; margin: 16px 0 }
    .card { padding: 16px; border: 1px solid #e2e8f0; background: #fff }
    #chart { height: 120px; background: #6366f1 } #badge { position: relative; width: 60px; background: #fde68a }
    ${plants.map(({ css }) => css).join('\n')}</style>
    <aside id="nav"><p>Overview</p><p>Reports</p></aside>
    <main><header><h1 id="title">Sales</h1><button id="export">Export</button></header>
    <div class="cards">${cards.join('')}</div><div id="chart"></div>
    <section><div id="badge">New</div></section><p id="foot">Updated today</p></main>`
}

/** About half of ten kinds of change, with seeded amounts. */
export function plantsFor(seed: number): Plant[] {
  const random = seededRandom(seed)
  const pixels = (least: number) => least + Math.floor(random() * 12)
  const colour = () => `#${Math.floor(0x100000 + random() * 0xe00000).toString(16)}`
  const style = (id: string, property: string, value: string) => ({
    css: `${id} { ${property}: ${value} }`,
    line: `${id}: ${property} ${value};`,
  })
  const [width, height, left] = [pixels(204), pixels(124), pixels(3)]
  const plants = [
    { css: `#nav { width: ${width}px }`, line: `#nav is ${width} px wide; before, 200.` },
    { css: `#chart { height: ${height}px }`, line: `#chart is ${height} px tall; before, 120.` },
    { css: `#badge { left: ${left}px }`, line: `#badge moved +${left} px in x` },
    style('#export', 'background-color', colour()),
    style('#export', 'border-radius', `${pixels(9)}px`),
    style('#title', 'font-size', `${pixels(26)}px`),
    style('#sum2', 'color', colour()),
    style('#card1', 'padding', `${pixels(18)}px`),
    style('#card3', 'border-color', colour()),
    style('#foot', 'margin', `${pixels(3)}px 0px 0px`),
  ]
  return plants.filter(() => random() < 0.55).slice(0, 8)
}
