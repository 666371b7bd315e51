import { join } from 'node:path'
import { composerOf } from '@dsh-image/testkit'
import { expect } from 'vitest'

/** A page of the host in which the main model calls what a test asks for. */
export function driveChat(page, host) {
  const stopButton = page.getByRole('button', { name: /^Stop/ })
  const cards = page.locator('.dshi-card')

  /** Starts a turn with one call, and gives its card. */
  async function start(name, args) {
    await stopButton.waitFor({ state: 'hidden' })
    const card = cards.nth(await cards.count())
    await composerOf(page).fill(`Go ${host.model.script([[[name, args]]])}`)
    await composerOf(page).press('Enter')
    await card.waitFor()
    return card
  }

  async function ended(card) {
    await expect.poll(() => card.getAttribute('data-state'), { timeout: 60_000 }).not.toBe('waiting')
    await stopButton.waitFor({ state: 'hidden' })
    return card
  }

  return {
    start,
    ended,
    call: async (name, args) => ended(await start(name, args)),
    stop: (card) => stopButton.click().then(() => ended(card)),
  }
}

/** All that a closed card says, on one line. */
export const lineOf = async (card) =>
  (await card.locator('summary :is(.dshi-card-head > span, .dshi-card-warnings)').allTextContents()).join(' | ')

export const widthsOf = (parent) => parent.locator('img').evaluateAll((all) => all.map((each) => each.naturalWidth))

export const openedText = (card) => card.locator('.dshi-card-details').textContent()

/** Set DSH_IMAGE_SCREENSHOTS to a folder to look at each state. */
export async function look(target, name) {
  const folder = process.env.DSH_IMAGE_SCREENSHOTS
  if (!folder) return
  await target.evaluate((element) => element?.scrollIntoView({ block: 'center' }))
  await target.screenshot({ path: join(folder, `card-${name}.png`) })
}
