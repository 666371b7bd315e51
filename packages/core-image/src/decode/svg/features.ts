// librsvg draws most of SVG, and skips the rest without an error. This finds what it will skip.
import sax from 'sax'

/** Something that an SVG uses and librsvg does not draw. */
export interface SvgFeature {
  name: string
  /** Whether a browser draws it, with scripts and the network off. */
  inBrowser: boolean
}

export interface SvgSource {
  features: SvgFeature[]
  /** All its text, in the order of the source. */
  labels: string[]
  /** The CSS colour behind the whole drawing. */
  background?: string
}

const ANIMATION = { name: 'animation (one moment is drawn)', inBrowser: false }

const ELEMENTS: Record<string, SvgFeature> = {
  foreignObject: { name: 'HTML labels (foreignObject)', inBrowser: true },
  textPath: { name: 'text along a path', inBrowser: true },
  flowRoot: { name: "Inkscape's flowed text", inBrowser: false },
  meshgradient: { name: 'mesh gradients', inBrowser: false },
  script: { name: 'what its scripts draw', inBrowser: false },
  animate: ANIMATION,
  animateTransform: ANIMATION,
  animateMotion: ANIMATION,
  set: ANIMATION,
}

const PAINTS = ['fill', 'stroke', 'color', 'stop-color', 'flood-color']
const KNOWN_FUNCTION =
  /^(url|format|local|rgba?|hsla?|hwb|rect|matrix|(translate|scale|skew)[xy]?|rotate|blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia|cubic-bezier|steps)$/
const TEXT_BLOCKS = ['text', 'foreignObject', 'flowRoot']
const WORD_BREAKS = ['br', 'div', 'p', 'li', 'td', 'th', 'flowPara']

export function inspectSvg(source: string): SvgSource {
  const features = new Map<string, SvgFeature>()
  const add = (feature: SvgFeature) => features.set(feature.name, feature)
  const labels: string[] = []
  const open: { name: string; isFallback: boolean; hasLabel?: boolean }[] = []
  const styles = { sheet: '', inline: '', root: '', rootId: '' }
  let label = ''

  const parser = sax.parser(true)
  // librsvg judges whether the file is well formed.
  parser.onerror = () => parser.resume()
  parser.onopentag = (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1)
    const attributes = tag.attributes as Record<string, string | undefined>
    const parent = open.at(-1)
    if (!parent) Object.assign(styles, { root: attributes.style ?? '', rootId: attributes.id ?? '' })
    // draw.io follows each HTML label with a shortened copy, for programs that cannot draw HTML.
    open.push({ name, isFallback: Boolean(parent?.isFallback || (parent?.name === 'switch' && parent.hasLabel)) })
    if (parent && name === 'foreignObject') parent.hasLabel = true
    if (Object.hasOwn(ELEMENTS, name)) add(ELEMENTS[name] as SvgFeature)
    if (WORD_BREAKS.includes(name) || attributes.y || attributes.dy) label += ' '
    const link = attributes.href ?? attributes['xlink:href'] ?? attributes.src
    if (/^(image|use|feImage|img)$/.test(name) && link && !/^\s*(data:|#)/.test(link)) {
      add({ name: 'pictures that it links to', inBrowser: false })
    }
    for (const property of PAINTS) if (attributes[property]) styles.inline += `${property}:${attributes[property]};`
    if (attributes.style) styles.inline += `${attributes.style};`
  }
  parser.ontext = parser.oncdata = (text) => {
    const inner = open.at(-1)
    if (inner?.name === 'style') styles.sheet += text
    else if (!inner?.isFallback && open.some(({ name }) => TEXT_BLOCKS.includes(name))) label += text
  }
  parser.onclosetag = () => {
    if (!TEXT_BLOCKS.includes(open.pop()?.name ?? '')) return
    if (label.trim()) labels.push(label.replace(/\s+/g, ' ').trim())
    label = ''
  }
  parser.write(source)

  const rules = styles.sheet.split('}').map((rule) => rule.split('{').slice(-2) as [string, string?])
  const declarations = [styles.inline, ...rules.map(([, body]) => body)].join(';')
  for (const name of unknownCss(styles.sheet, declarations)) add({ name, inBrowser: true })
  if (/@keyframes/.test(styles.sheet) && /animation/.test(styles.inline)) add(ANIMATION)

  const rootSelectors = ['svg', ':root', `#${styles.rootId}`]
  const rootRules = rules.filter(([selectors]) =>
    selectors.split(',').some((one) => rootSelectors.includes(one.trim())),
  )
  const rootStyle = [...rootRules.map(([, body]) => body), styles.root].join(';')
  const background = [...rootStyle.matchAll(/(?<![\w-])background(?:-color)?\s*:([^;!]*)/g)].at(-1)?.[1]?.trim()
  return { features: [...features.values()], labels, background }
}

function unknownCss(sheet: string, declarations: string): string[] {
  const functions = declarations.toLowerCase().match(/(?<![\w-])[a-z][\w-]*(?=\()/g) ?? []
  return [
    ...functions.filter((name) => !KNOWN_FUNCTION.test(name)).map((name) => `CSS ${name.slice(0, 20)}()`),
    ...(sheet.match(/@(font-face|media|layer|supports)/g) ?? []).map((rule) => `CSS ${rule}`),
    ...(/transform-(box|origin)/.test(declarations) ? ['CSS transform-origin'] : []),
  ]
}
