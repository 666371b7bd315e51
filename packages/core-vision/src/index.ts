export { asImageData, renderReading } from './boundary.ts'
export type { Cache } from './cache.ts'
export { fitImage, fitImages, type TilePlace } from './fit/fit.ts'
export { inkByRow, type Samples } from './fit/survey/ink.ts'
export { surveyText } from './fit/survey/survey.ts'
export { downHeight } from './fit/tiling/axes.ts'
export { cutSpans, type Span } from './fit/tiling/spans.ts'
export { type Reading, type ReadRequest, readImages, type TextReader, type VisionPipeline } from './read.ts'
export {
  createVisionState,
  type Health,
  healthOf,
  recordFailure,
  recordSuccess,
  type VisionState,
} from './route/health.ts'
