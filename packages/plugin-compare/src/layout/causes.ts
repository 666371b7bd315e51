// Tells causes from consequences. An edge that kept its distance from a neighbour or from its parent was only pushed.
import { X, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import { SIDES } from '../pair.ts'
import { type Frame, frameOf } from './frame.ts'
import { movesIn } from './moves.ts'
import { relocationsIn, withRelocated } from './order.ts'
import type { Placed } from './placed.ts'
import { resizesIn } from './resizes.ts'

/** The changes of size and place that account for all the others. Up to `slack` pixels are taken for rounding. */
export function layoutChanges(root: Placed, slack: number): Finding[] {
  const findings = changesIn({ parent: withRelocated(root), padding: [0, 0, 0, 0], slack, isRoot: true })
  const gaps = findings.filter(({ property }) => property === 'gap')
  // A grid of two rows has one gap between them, which alone would pass for a move.
  const isGap = ({ change, values }: Finding) =>
    change === 'moved' &&
    gaps.some((gap) => SIDES.every((side) => Math.abs(Number(gap.values?.[side]) - Number(values?.[side])) <= slack))
  return findings.filter((finding) => !isGap(finding))
}

function changesIn(frame: Frame): Finding[] {
  const { parent } = frame
  const children = [...parent.children, ...(parent.relocated ?? [])]
  const whole = { ...frame, parent: { ...parent, children } }
  return [
    ...paddingChange(frame),
    ...relocationsIn(parent),
    ...[X, Y].flatMap((axis) => [...resizesIn(whole, axis), ...movesIn(frame, axis)]),
    ...children.flatMap((child) => changesIn(frameOf(child, frame.slack))),
  ]
}

/** Padding that is known from a style is reported with the styles. */
function paddingChange({ parent, padding: [top, right] }: Frame): Finding[] {
  const { before, after, padding, border = 0 } = parent
  const growth = top - border
  if (padding || top === 0 || Math.abs(growth) < 1) return []
  return [{ change: 'resized', property: right ? 'padding' : 'padding-block', before, after, growth }]
}
