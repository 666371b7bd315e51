/** A page, and the values of its CSS that a seed may change. */
export interface Page {
  css: string
  html: string
  /** Selector, property and value. `text` stands for what the element says, and `display` hides or shows it. */
  values: [string, string, string][]
}

const repeat = <T>(items: T[], draw: (item: T, number: number) => string) =>
  items.map((item, index) => draw(item, index + 1)).join('')

const dashboard: Page = {
  css: `body { display: flex; height: 800px; font: 14px/20px "Noto Sans CJK SC"; background: #f8fafc; color: #0f172a }
    aside { flex: none; padding: 24px 16px; background: #0f172a; color: #94a3b8 } aside a { display: block; padding: 10px 12px }
    #current { border-radius: 8px; color: #fff } main { flex: 1; padding: 32px }
    header { display: flex; justify-content: space-between; align-items: center } h1 { line-height: 40px }
    button { padding: 8px 16px; border: 0; color: #fff; font: inherit }
    #cards { display: grid; grid-template-columns: repeat(4, 1fr) }
    .card { padding: 20px; border: 1px solid #e2e8f0; border-radius: 12px; background: #fff }
    .card b { display: block; font-size: 28px; line-height: 40px } .card small { font-size: 13px }
    #chart { display: flex; align-items: end; gap: 12px; margin: 24px 0 } #chart i { flex: 1; background: #6366f1 }
    table { width: 100%; border-collapse: collapse } td { padding: 10px 0; border-bottom: 1px solid #e2e8f0 }`,
  html: `<aside id="nav"><a id="current">概览 Overview</a><a>订单 Orders</a><a id="clients">客户 Clients</a><a>设置 Settings</a></aside>
    <main><header><h1 id="title">Sales 销售概览</h1><button id="export">导出报表</button></header><div id="cards">
    ${repeat(['Revenue', '订单数', 'Average', '退款率'], (name, n) => `<div class="card" id="card${n}"><small id="name${n}">${name}</small><b id="sum${n}">${n * 31207}</b></div>`)}
    </div><div class="card" id="chart">${repeat([40, 55, 48, 70, 62, 85, 100], (share) => `<i style="height: ${share}%"></i>`)}</div>
    <div class="card" id="orders"><table>${repeat(['张伟', 'Li Na', '王芳'], (name, n) => `<tr id="row${n}"><td>A-1023${n}<td>${name}<td>¥${n * 431}.00<td>已支付`)}</table></div></main>`,
  values: [
    ['#nav', 'width', '240px'],
    ['#current', 'background-color', '#1e293b'],
    ['#clients', 'display', 'block'],
    ['#title', 'font-size', '24px'],
    ['#export', 'background-color', '#4f46e5'],
    ['#export', 'border-radius', '6px'],
    ['#cards', 'gap', '24px'],
    ['#card3', 'border-color', '#e2e8f0'],
    ['#name1', 'text', 'Revenue'],
    ['#sum2', 'color', '#0f172a'],
    ['#chart', 'height', '200px'],
    ['#cards', 'margin-top', '24px'],
    ['#orders', 'padding', '20px'],
  ],
}

const form: Page = {
  css: `body { height: 800px; font: 15px/22px "Liberation Sans"; background: #eef1f5; color: #222 }
    form { margin: 0 auto; background: #fff; box-shadow: 0 2px 8px #0002; position: relative; top: 40px }
    label { display: block; margin: 16px 0 6px; font-weight: bold } h2 { line-height: 36px }
    input, textarea { display: block; width: 100%; height: 40px; padding: 8px 12px; border: 1px solid #c4c9d2; border-radius: 4px; font: inherit; resize: none }
    #error { padding: 8px 12px; background: #fde8e8; color: #9b1c1c } #actions { display: flex }
    button { height: 40px; width: 100px; border: 0; border-radius: 4px; background: #e5e7eb; font: inherit } #save { color: #fff }`,
  html: `<form id="form"><h2 id="heading">Create your account</h2><p id="lead">It takes less than a minute.</p>
    <label id="name-label">Full name</label><input id="name" value="Ada Lovelace">
    <label>Email</label><input id="email" placeholder="you@example.com"><p id="error">Enter a valid address</p>
    <label id="about-label">About you</label><textarea id="about">I write programs.</textarea>
    <p id="terms">By signing up you accept the terms.</p>
    <div id="actions"><button id="save">Sign up</button><button id="cancel">Cancel</button></div></form>`,
  values: [
    ['#form', 'width', '480px'],
    ['#form', 'padding', '32px'],
    ['#form', 'border-radius', '10px'],
    ['#heading', 'font-size', '26px'],
    ['#lead', 'color', '#667085'],
    ['#name-label', 'text', 'Full name'],
    ['#name', 'border-color', '#c4c9d2'],
    ['#error', 'display', 'none'],
    ['#about', 'height', '96px'],
    ['#terms', 'margin-top', '20px'],
    ['#actions', 'margin-top', '24px'],
    ['#save', 'background-color', '#0b7a55'],
    ['#save', 'width', '120px'],
    ['#cancel', 'margin-left', '12px'],
  ],
}

const PROSE = [
  'The river rises in the northern hills and runs for two hundred miles before it meets the sea. Barges once carried grain and timber along its whole length, and every town on its banks kept a wharf.',
  'When the railway came, the trade left the water within ten years. The locks were boarded up, the towpath grew over, and herons nested where the horses had been changed.',
  'Volunteers have since cleared forty miles of the old channel. They expect the first boat to pass the summit next spring, if the winter is kind to the new gates.',
]

const article: Page = {
  css: `body { font: 18px/28px "Liberation Serif"; background: #fff; color: #292929 }
    nav { display: flex; align-items: center; gap: 32px; padding: 0 40px; color: #fff; font: 15px "Liberation Sans" }
    article { width: 680px; margin: 32px auto } h1 { line-height: 52px } p, h2 { margin-top: 20px }
    figure { margin-top: 20px; background: linear-gradient(120deg, #7dd3fc, #1e3a8a) }
    blockquote { margin-top: 20px; padding: 12px 20px; border-left: 4px solid #d97706; font-style: italic }
    #tag { width: 90px; margin-top: 20px; background: #e0e7ff; text-align: center; font-size: 14px }`,
  html: `<nav id="bar"><b>The Waterway</b><span>Stories</span><span id="maps">Maps</span><span>About</span></nav>
    <article><h1 id="headline">A canal comes back</h1><div id="byline">By the editors, 4 March</div><figure id="photo"></figure>
    <p id="first">${PROSE[0]}</p><h2 id="section">Decline</h2><p id="second">${PROSE[1]}</p>
    <blockquote id="quote">We dug the first mile with spades.</blockquote><p id="third">${PROSE[2]}</p><div id="tag">History</div></article>`,
  values: [
    ['#bar', 'height', '56px'],
    ['#bar', 'background-color', '#14213d'],
    ['#maps', 'text', 'Maps'],
    ['#headline', 'font-size', '40px'],
    ['#byline', 'color', '#6b6b6b'],
    ['#photo', 'height', '160px'],
    ['#first', 'line-height', '28px'],
    ['#section', 'margin-top', '32px'],
    ['#second', 'color', '#292929'],
    ['#quote', 'background-color', '#fef3c7'],
    ['#third', 'display', 'block'],
    ['#tag', 'border-radius', '4px'],
    ['#tag', 'margin-left', '0px'],
  ],
}

const GOODS = ['Desk lamp', 'Oak stool', 'Wool rug', 'Tea kettle', 'Wall clock', 'Linen throw']

const shop: Page = {
  css: `body { font: 14px/20px "DejaVu Sans"; background: #121417; color: #e8eaed }
    header { display: flex; align-items: center; gap: 24px; padding: 16px 48px; border-bottom: 1px solid #33373d }
    #search { padding: 8px 14px; border: 1px solid; border-radius: 6px; color: #9aa0a6 } #cart { margin-left: auto }
    #sale { padding: 10px 48px; background: #7c2d12 } h2 { margin: 0 48px; line-height: 32px }
    #goods { display: grid; grid-template-columns: repeat(3, 1fr); margin: 16px 48px }
    .item { padding: 14px; border-radius: 10px; background: #1f2329 } .item div { height: 110px; margin-bottom: 10px }
    .price { font-size: 18px; line-height: 30px } button { width: 130px; height: 34px; border: 0; background: #f59e0b; font: inherit }`,
  html: `<header><b id="brand">Homeware</b><div id="search">Search the shop</div><span id="cart">Basket (2)</span></header>
    <div id="sale">Free delivery this week</div><h2 id="shelf">New arrivals</h2><div id="goods">
    ${repeat(GOODS, (name, n) => `<section class="item" id="item${n}"><div style="background: radial-gradient(circle at ${n * 14}% 40%, hsl(${n * 55} 60% 70%), hsl(${n * 55} 40% 30%))"></div><p id="good${n}">${name}</p><p class="price" id="price${n}">$${n * 17}.90</p><button id="buy${n}">Add to basket</button></section>`)}</div>`,
  values: [
    ['#brand', 'color', '#fbbf24'],
    ['#search', 'width', '320px'],
    ['#search', 'border-color', '#5f6368'],
    ['#sale', 'display', 'block'],
    ['#shelf', 'font-size', '22px'],
    ['#shelf', 'margin-top', '24px'],
    ['#goods', 'gap', '20px'],
    ['#item2', 'background-color', '#1f2329'],
    ['#item4', 'padding', '14px'],
    ['#good3', 'text', 'Wool rug'],
    ['#price5', 'text', '$85.90'],
    ['#buy1', 'width', '130px'],
    ['#buy6', 'border-radius', '4px'],
    ['.price', 'color', '#86efac'],
  ],
}

const LETTERS = ['Quarterly figures', '会议纪要', 'Your parcel is on its way', 'Lunch on Friday?', 'Password changed']

const inbox: Page = {
  css: `body { display: flex; height: 800px; font: 14px/21px "Nimbus Sans"; background: #fff; color: #202124 }
    nav { flex: none; padding: 20px 12px; background: #f3f6fb } nav p { padding: 7px 14px }
    #write { width: 120px; height: 44px; margin-bottom: 16px; border: 0; font: inherit }
    #list { flex: none; border-right: 1px solid #dadce0 } .letter { display: flex; gap: 12px; padding: 14px 16px; border-bottom: 1px solid #e8eaed }
    .face { width: 36px; height: 36px; border-radius: 50%; background: #a142f4 } .letter small { display: block; color: #5f6368 }
    main { flex: 1; padding: 28px 36px } h2 { line-height: 34px } #files { display: flex; margin-top: 20px }
    :where(#files div) { width: 150px; padding: 12px; border: 1px solid #dadce0; border-radius: 6px }
    #reply { margin-top: 28px; padding: 14px; border-radius: 8px; box-shadow: 0 1px 6px #0004; color: #80868b }`,
  html: `<nav id="folders"><button id="write">Compose</button><p id="unread">Inbox (12)</p><p>Starred</p><p id="drafts">Drafts</p><p>Archive</p></nav>
    <div id="list">${repeat(LETTERS, (subject, n) => `<div class="letter" id="letter${n}"><div class="face" id="face${n}"></div><div><b>${subject}</b><small>${n + 7}:${n * 11} today</small></div></div>`)}</div>
    <main><h2 id="subject">Quarterly figures</h2><p id="sender">From the finance team</p><p id="message">${PROSE[0]}</p>
    <div id="files"><div id="file1">summary.pdf</div><div>tables.xlsx</div><div>notes.txt</div></div><div id="reply">Write a reply</div></main>`,
  values: [
    ['#folders', 'width', '190px'],
    ['#write', 'background-color', '#c2e7ff'],
    ['#write', 'border-radius', '10px'],
    ['#unread', 'text', 'Inbox (12)'],
    ['#drafts', 'display', 'block'],
    ['#list', 'width', '340px'],
    ['#letter1', 'background-color', '#e8f0fe'],
    ['#face4', 'background-color', '#a142f4'],
    ['#subject', 'font-size', '22px'],
    ['#sender', 'color', '#5f6368'],
    ['#message', 'margin-top', '18px'],
    ['#files', 'gap', '12px'],
    ['#file1', 'border-color', '#dadce0'],
    ['#reply', 'height', '110px'],
  ],
}

export const PAGES: Record<string, Page> = { dashboard, form, article, shop }

/** No rule or threshold was tuned on this page. */
export const HELD_BACK: Record<string, Page> = { inbox }
