import { defineTool } from '@deepseek-ai/dsh-tools'
import { expect, test, vi } from 'vitest'
import { declarationOf, deferTool } from '../src/deferred-tool.ts'

const doubler = (execute) =>
  defineTool({
    name: 'double',
    description: 'Doubles a number.',
    parameters: { n: { type: 'number', required: true } },
    output: {
      schema: { type: 'number' },
      render: ({ n }, value) => [{ type: 'text', text: `2 × ${n} = ${value}` }],
      presentationMeta: (_args, value) => ({ value }),
    },
    execute,
  })
const define = async () => doubler(async ({ n }) => 2 * n)
// As the build stores it.
const declaration = JSON.parse(JSON.stringify(declarationOf(doubler)))

test('a deferred tool has the schemas of the tool itself, and is defined once, by its first call', async () => {
  const spy = vi.fn(define)
  const tool = deferTool(declaration, spy)
  const { name, description, parameters, output } = await define()
  expect(tool).toMatchObject({ name, description, parameters, output: { schema: output.schema } })
  expect(spy).not.toHaveBeenCalled()

  expect(await tool.execute({ n: 2 }, {})).toBe(4)
  expect(tool.output.render({ n: 2 }, 4)).toEqual([{ type: 'text', text: '2 × 2 = 4' }])
  expect(tool.output.presentationMeta({ n: 2 }, 4)).toEqual({ value: 4 })
  await expect(tool.execute({ n: 'two' }, {})).rejects.toThrow(/"n" must be a number/)
  expect(spy).toHaveBeenCalledOnce()
})

test('a field that a deferred tool would lose is refused', () => {
  expect(() => declarationOf((execute) => ({ ...doubler(execute), timeoutMs: 5 }))).toThrow(/never see its timeoutMs/)
})

test('if its code fails to load, the next call tries again', async () => {
  const tool = deferTool(declaration, vi.fn(define).mockRejectedValueOnce(new Error('Too many open files')))
  await expect(tool.execute({ n: 1 }, {})).rejects.toThrow('Too many open files')
  expect(await tool.execute({ n: 1 }, {})).toBe(2)
})
