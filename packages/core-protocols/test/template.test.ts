import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fillTemplate, templateProblem } from '../src/protocols/template.ts'

test('any text arrives as it is, bare or inside quotes, and is never read as a template', () => {
  const awkward = fc.constantFrom('"', '\\', '\n', '{{image}}', '$&', '$1', '}', '图', 'a')
  const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: awkward }))
  const template = '{"a": {{prompt}}, "b": ["say \\"{{ prompt }}\\" to {{model}}"], "c": {"d": {{image}}}, "n": 1}'
  fc.assert(
    fc.property(anyText, anyText, (prompt, model) => {
      expect(fillTemplate(template, { prompt, model, image: 'QQ==', dataUrl: '', mime: '' })).toEqual({
        a: prompt,
        b: [`say "${prompt}" to ${model}`],
        c: { d: 'QQ==' },
        n: 1,
      })
    }),
    { seed: 1 },
  )
})

test.each([
  ['{"i": {{dataUrl}}}', undefined],
  ['{"i": {{img}}}', 'template-name'],
  ['{"i": {{image}},}', 'template-json'],
  ['{"q": {{prompt}}}', 'template-image'],
])('the problem of %s is %s', (template, problem) => {
  expect(templateProblem(template)?.code).toBe(problem)
})
