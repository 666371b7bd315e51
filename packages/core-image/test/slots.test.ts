import { setImmediate as tick } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { createSlots, withSlot } from '../src/work/slots.ts'

/** Claims that run until they are ended by name. A name's first letter is its owner. */
function claimsOn(slots) {
  const running = new Map()
  return {
    claim(name, amount = 1, signal = new AbortController().signal) {
      const work = () => new Promise((resolve) => running.set(name, resolve))
      return withSlot(slots, { signal, owner: name[0], amount }, work)
    },
    async runningAfter(...ended) {
      await tick()
      for (const name of ended) {
        running.get(name)()
        running.delete(name)
      }
      await tick()
      return [...running.keys()]
    },
  }
}

test('the owner who holds least goes next', async () => {
  const { claim, runningAfter } = claimsOn(createSlots(2))
  for (const name of ['a1', 'a2', 'a3', 'b1']) claim(name)
  expect(await runningAfter('a1')).toEqual(['a2', 'b1'])
})

test('an owner holds no more than a share, and a small claim waits for no large one', async () => {
  const { claim, runningAfter } = claimsOn(createSlots(20, { share: 10, small: 1 }))
  for (const name of ['a1', 'a2', 'b1', 'c1']) claim(name, 10)
  claim('d1')
  expect(await runningAfter()).toEqual(['a1', 'b1', 'd1'])
})

test('a claim above the capacity runs alone, and a cancelled one leaves the queue', async () => {
  const { claim, runningAfter } = claimsOn(createSlots(2))
  const controller = new AbortController()
  claim('a1')
  const cancelled = claim('b1', 2, controller.signal)
  claim('c1', 5)
  claim('d1')
  controller.abort(new Error('Stopped'))
  await expect(cancelled).rejects.toThrow('Stopped')
  expect(await runningAfter('a1')).toEqual(['c1'])
  expect(await runningAfter('c1')).toEqual(['d1'])
})
