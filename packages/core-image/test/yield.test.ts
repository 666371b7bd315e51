import { expect, test } from 'vitest'
import { yieldToEventLoop } from '../src/work/yield.ts'

test('callers that yield together each get a turn of their own', async () => {
  const order = []
  const step = async (name) => {
    await yieldToEventLoop()
    order.push(name)
    setImmediate(() => order.push('host'))
  }
  await Promise.all(['a', 'b', 'c'].map(step))
  expect(order.join(' ')).toMatch(/^a (host )?b host (host )?c/)
})

test('a cancelled caller stops, and the next goes on', async () => {
  const [first, second] = await Promise.allSettled([yieldToEventLoop(AbortSignal.abort()), yieldToEventLoop()])
  expect([first.status, second.status]).toEqual(['rejected', 'fulfilled'])
})
