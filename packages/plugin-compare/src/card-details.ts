// What the card's body is drawn from. The server and the browser share these types, and conversations store the values.

type Box = { x: number; y: number; width: number; height: number }
type CardSide = { handle: string; width: number; height: number; caption: string }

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

export type CardDetails = { before: CardSide; after: CardSide; findings: CardFinding[] }
