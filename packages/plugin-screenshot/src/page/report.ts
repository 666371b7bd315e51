import { formatRegion, formatSize, type Region, type Size } from '@dsh-image/core-image'
import { asImageData } from '@dsh-image/core-vision'

/** The size is the whole document's. A local file has no status. */
export interface PageReport extends Size {
  url: string
  title: string
  status?: number
  consoleErrors: string[]
  failedRequests: string[]
  /** The lists hold only the first few. */
  counts: { consoleErrors: number; failedRequests: number }
  /** What the picture does not show by itself: sideways scrolling, panes with more in them, dialogs and new tabs. */
  findings: string[]
}

export interface FailedStep {
  /** From 1. */
  number: number
  action: string
  target?: string
  reason: string
  /** The visible elements that are most like the target. */
  nearest: string[]
}

export interface InspectedElement {
  selector: string
  /** In pixels of the image. */
  box: Region
  text: string
  styles: Record<string, string>
}

export function describeFailedStep({ number, action, target, reason, nearest }: FailedStep): string {
  const said = [
    ...(target ? [`Target: ${target}`] : []),
    `Reason: ${reason}`,
    ...(target ? listed('Nearest elements', nearest) : []),
  ]
  return `Step ${number} (${action}) failed, and no later step was run. The capture shows where it stopped.\n${asImageData(said.join('\n'), 'the page')}`
}

export function describeInspected(elements: (Omit<InspectedElement, 'styles'> & { styles: unknown })[]): string {
  if (elements.length === 0) return 'inspect matches no visible element in the capture.'
  const lines = elements.map(({ selector, box, text, styles }) => {
    const declarations = Object.entries(styles ?? {}).map(([name, value]) => `${name}: ${value}`)
    return `- ${selector} ${formatRegion(box)} ${JSON.stringify(text)}\n  ${declarations.join('; ')}`
  })
  return `Inspected elements, with boxes in pixels of the image:\n${asImageData(lines.join('\n'), 'the page')}`
}

export function describePage(page: Omit<PageReport, 'counts'>): string {
  const { url, title, status, consoleErrors, failedRequests, findings } = page
  const said = [
    `URL: ${url}`,
    `Title: ${title}`,
    ...listed('Console errors', consoleErrors),
    ...listed('Failed requests', failedRequests),
    ...(findings.length > 0 ? listed('Also found', findings) : []),
  ]
  const http = status ? `HTTP ${status}. ` : ''
  return `${http}The whole page is ${formatSize(page)} CSS px.\n${asImageData(said.join('\n'), 'the page')}`
}

function listed(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${heading}:`, ...lines.map((line) => `- ${line}`)] : [`${heading}: none`]
}
