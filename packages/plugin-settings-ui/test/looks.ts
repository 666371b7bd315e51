// Each of these runs in the page, on one of its elements, and lists what is wrong under it.

/** Texts and placeholders under WCAG's 4.5:1, from the computed colours laid over one another. */
export function lowContrast(root) {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  function luminance(colours) {
    for (const colour of ['#fff', ...colours]) {
      canvas.fillStyle = colour
      canvas.fillRect(0, 0, 1, 1)
    }
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => linear(value / 255))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
  }
  const behind = (element) =>
    element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : []
  return [...root.querySelectorAll('*')].flatMap((element) => {
    const text = element.placeholder || [...element.childNodes].find((node) => node.data?.trim())?.data
    if (!text || !element.checkVisibility() || element.ariaDisabled === 'true') return []
    const { color } = getComputedStyle(element, element.placeholder ? '::placeholder' : undefined)
    const pair = [luminance(behind(element)), luminance([...behind(element), color])]
    const ratio = (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05)
    return ratio < 4.5 ? `${text}: ${ratio.toFixed(2)}` : []
  })
}

/** Texts and controls that lie over one another, or stick out sideways. */
export function overprints(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  const boxes = [...root.querySelectorAll('input, select, textarea, button, img')]
    .filter((element) => element.checkVisibility())
    .map((element) => ({ element, name: element.outerHTML.slice(0, 80), box: element.getBoundingClientRect() }))
  while (walker.nextNode()) {
    const { data: name, parentElement: element } = walker.currentNode
    if (!element.checkVisibility() || element.closest('select, textarea')) continue
    const range = document.createRange()
    range.selectNode(walker.currentNode)
    // What is scrolled out of its own paragraph is not drawn.
    const drawn = [...range.getClientRects()].filter(
      ({ bottom }) => bottom <= element.getBoundingClientRect().bottom + 2,
    )
    boxes.push(...drawn.map((box) => ({ element, name, box })))
  }
  const overlap = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 2
  const isSticky = ({ element }) => Boolean(element.closest('.dshs-page-head'))
  const { left, right } = root.getBoundingClientRect()
  return boxes.flatMap((a, index) => {
    if (a.box.left < left - 10 || a.box.right > right + 1) return `${a.name} sticks out`
    return boxes
      .slice(index + 1)
      .filter((b) => !a.element.contains(b.element) && isSticky(a) === isSticky(b))
      .filter((b) => overlap(a.box, b.box, 'left', 'right') && overlap(a.box, b.box, 'top', 'bottom'))
      .map((b) => `${a.name} / ${b.name}`)
  })
}
