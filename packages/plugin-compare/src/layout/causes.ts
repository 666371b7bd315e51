// Tells causes from consequences. An edge that kept its distance from a neighbour or from its parent was only pushed.
import { X, Y } from '../boxes.ts'
import type { Finding } from '../finding.ts'
import { SIDES } from '../pixels/raster.ts'
import { type Frame, frameOf } from './frame.ts'
import { movesIn } from './moves.ts'
import type { Placed } from './placed.ts'
import { resizesIn } from './resizes.ts'

/** The changes of size and place that account for all the others. Up to `slack` pixels are taken for rounding. */
export function layoutChanges(root: Placed, slack: number): Finding[] {
  const findings = changesIn({ parent: root, padding: [0, 0, 0, 0], slack, isRoot: true })
  const gaps = findings.filter(({ property }) => property === 'gap')
  // A grid of two rows has one gap between them, which alone would pass for a move.
  const isGap = ({ change, values }: Finding) =>
    change === 'moved' &&
    gaps.some((gap) => SIDES.every((side) => Math.abs(Number(gap.values?.[side]) - Number(values?.[side])) <= slack))
  return findings.filter((finding) => !isGap(finding))
}

function changesIn(frame: Frame): Finding[] {
  const { before, after, children, padding } = frame.parent
  const growth = padding ? 0 : frame.padding[0]
  return [
    ...(growth
      ? [
          {
            change: 'resized' as const,
            property: frame.padding[1] ? 'padding' : 'padding-block',
            before,
            after,
            growth,
          },
        ]
      : []),
    ...[X, Y].flatMap((axis) => [...resizesIn(frame, axis), ...movesIn(frame, axis)]),
    ...children.flatMap((child) => changesIn(frameOf(child, frame.slack))),
  ]
}
