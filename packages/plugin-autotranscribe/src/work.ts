import {
  type Context,
  canRead,
  createVision,
  type LiveVisionSettings,
  placeTranscriber,
  type Requester,
  type Settings,
} from '@dsh-image/core-host'
import { fitPlace, toolImage } from './copies.ts'
import { instructionOf, type TranscribeSettings } from './settings.ts'

export function start(ctx: Context, settings: () => Settings<TranscribeSettings>, visionSettings: LiveVisionSettings) {
  const vision = createVision(ctx, visionSettings)
  const instruction = () => instructionOf(settings(), visionSettings().value.prompt)
  return {
    canRead: (caller: Requester) => canRead(vision, caller),
    transcribe: placeTranscriber(ctx, { vision, instruction }),
    toolImage,
  }
}

export { fitPlace }
