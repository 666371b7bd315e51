export { asImageData, renderReading } from './boundary.ts'
export { answerKeyPrefix, type Cache } from './cache.ts'
export { fitImage, fitImages, type TilePlace } from './fit/fit.ts'
export { CELL, type Ink } from './fit/survey/ink.ts'
export { type Survey, surveyText } from './fit/survey/survey.ts'
export {
  DOUBTFUL_MARK,
  type FoundCode,
  type FoundLine,
  type IsInCode,
  type PageText,
  type TextReader,
  UNREADABLE_MARK,
} from './offline/text-reader.ts'
export { type Reading, type ReadRequest, readImages, type VisionPipeline } from './read.ts'
export {
  createVisionState,
  type Health,
  healthOf,
  isCoolingDown,
  recordFailure,
  recordSuccess,
  type VisionState,
} from './route/health.ts'
export { inOrderOfTrying, localityOf } from './route/route.ts'
