export { blend, paste } from './bitmap.ts'
export { deltaE, linearLight, luma, toLab } from './colour.ts'
export {
  type Decoder,
  describeUndrawn,
  type FilePart,
  keepingPictures,
  type PartList,
  type PartPicture,
  type Sequence,
  type SourceFile,
} from './decode/decoder.ts'
export { detectFormat, HEAD_BYTES, isLossy, VIDEO_FORMATS } from './decode/format.ts'
export {
  type Fragment,
  formatRanges,
  MAX_PARTS_PER_CALL,
  MAX_PICTURES_PER_CALL,
  parseFragment,
} from './decode/fragment.ts'
export {
  checkWhole,
  drawAhead,
  type Image,
  type OpenOptions,
  openImage,
  openPicture,
  tooManyBytes,
  withPixels,
  withStoredPixels,
} from './decode/open.ts'
export { SVG_DEADLINE_MS, svgDecoder } from './decode/svg/svg.ts'
export { encodePixels, type Upload } from './encode/encode.ts'
export { isSeeThrough, type Reencoded, reencode, type UploadLimits } from './encode/reencode.ts'
export { codeOf, InputError, isErrorNamed, messageOf, oneLine } from './errors.ts'
export { dotsOf, LETTER_PITCH } from './font.ts'
export { hashBytes, hashJson } from './hash.ts'
export { MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, MAX_IMAGES_PER_CALL, MAX_TILES_PER_CALL } from './limits.ts'
export {
  errorOf,
  forPerson,
  inputErrorOf,
  type Json,
  type Note,
  type Notice,
  notesOf,
  noteText,
  noteTexts,
  noticesOf,
  remark,
  reworded,
  splitNotes,
  warning,
} from './notes.ts'
export {
  type Pixels,
  readPixels,
  readRaster,
  readScaled,
  thumbnailOf,
  type View,
  viewOf,
  viewOfPixels,
  withRoomFor,
} from './pixels.ts'
export { PNG_SIGNATURE, pngSizeOf, readChunks, writeChunk } from './png-chunks.ts'
export { colourSpaceOf, isSrgb } from './profile.ts'
export { median, quantile } from './quantile.ts'
export { alpha, blue, green, hexOf, type Raster, red, rgb, rgbOf } from './raster.ts'
export {
  areaOf,
  clipRegion,
  enclosing,
  extractRegion,
  formatRegion,
  formatSize,
  grown,
  intersect,
  type Region,
  type Size,
  scaleRegion,
  wholeOf,
} from './region.ts'
export { loadSharp } from './sharp.ts'
export { type Budget, createBudget, OWN_ACCOUNT, withPixelMemory } from './work/budget.ts'
export { NEVER_ABORTED, orAbort, withDeadline, withOwnSignal } from './work/cancel.ts'
export { freeBuffer } from './work/free-buffer.ts'
export { lazy } from './work/lazy.ts'
export { createQueue, type Queue } from './work/queue.ts'
export { type Claim, createSlots, type Slots, withSlot } from './work/slots.ts'
export { temporaryFile } from './work/temporary-file.ts'
export { createWorkers, forkScript, type Workers } from './work/workers.ts'
export { yieldToEventLoop } from './work/yield.ts'
