// What the card's body is drawn from. Both halves read this file, and conversations store it.

type Box = { x: number; y: number; width: number; height: number }
type Side = { handle: string; width: number; height: number; caption: string }

export type CardFinding = {
  change: string
  box: Box
  beforeBox: Box
  selector?: string
  property?: string
  values?: { before: string; after: string }
  approximate?: boolean
  by?: { x: number; y: number }
  growth?: number
  ratio?: number
  alike?: number
}

export type CardDetails = { before: Side; after: Side; findings: CardFinding[] }
