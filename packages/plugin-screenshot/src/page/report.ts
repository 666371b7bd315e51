import { formatSize, type Size } from '@dsh-image/core-image'
import { asImageData } from '@dsh-image/core-vision'

/** The size is the whole document's. A local file has no status. */
export interface PageReport extends Size {
  url: string
  title: string
  status?: number
  consoleErrors: string[]
  failedRequests: string[]
}

export function describePage({ url, title, status, consoleErrors, failedRequests, ...size }: PageReport): string {
  const said = [
    `URL: ${url}`,
    `Title: ${title}`,
    ...listed('Console errors', consoleErrors),
    ...listed('Failed requests', failedRequests),
  ]
  const http = status ? `HTTP ${status}. ` : ''
  return `${http}The whole page is ${formatSize(size)}.\n${asImageData(said.join('\n'), 'the page')}`
}

function listed(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${heading}:`, ...lines.map((line) => `- ${line}`)] : [`${heading}: none`]
}
