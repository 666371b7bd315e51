export { type Caller, type ModelRoute, type Requester, routeOf } from './caller.ts'
export type { CardImage, CardMeta } from './card-data.ts'
export { cardOperations, cardPictures } from './card-pictures.ts'
export { checkersOf, offerCheck } from './checks.ts'
export { type ApprovalCall, askApproval, hasFullAccess } from './compat/approval.ts'
export { attach, isOversized } from './compat/attachments.ts'
export { allBlocks, type ContentBlock, type Message, replaceBlocks } from './compat/content.ts'
export { workingDirectoryOf } from './compat/files.ts'
export { keySources } from './compat/keys.ts'
export { wrappableLlmOf } from './compat/llm-service.ts'
export { afterBoot, exitHost, pluginRowsOf } from './compat/loader.ts'
export { sentFilesOf, sentFilesSource } from './compat/message-source.ts'
export { conversationOf } from './compat/open-conversation.ts'
export { type Feature, type FeatureState, featuresOf } from './compat/seams.ts'
export { SETTINGS_FILE } from './compat/settings-file.ts'
export { whereToSet } from './compat/settings-place.ts'
export { callTool, denyTool } from './compat/tools.ts'
export { declarationOf } from './deferred-tool.ts'
export { onFirstUse } from './first-use.ts'
export type { Agent, Context } from './host-types.ts'
export {
  addWhileLoaded,
  compatiblePlugins,
  hubOf,
  isHubCompatible,
  registered,
  registerWhileLoaded,
  sharedState,
} from './hub.ts'
export type { ImageLabel } from './image-label.ts'
export { loadRegistrar } from './load-registrar.ts'
export type { Operations } from './rpc.ts'
export { withChanges } from './settings/changes.ts'
export { dropUnusedKeys, isOwnKey, storeKey } from './settings/credentials.ts'
export { hasBrokenMask, holdsSecrets, maskSecrets, unmaskSecrets } from './settings/embedded-secrets.ts'
export {
  type EndpointEntry,
  type Fields,
  holdsAll,
  httpEndpointFields,
  type Section,
  type Settings,
} from './settings/fields.ts'
export type { Bilingual, Check, EndpointCalls, SectionPage, TestResult } from './settings/page.ts'
export { parseSection } from './settings/parse.ts'
export { rowSchema } from './settings/schema.ts'
export { changeSection, type RawSection, rawSection, rawSections } from './settings/write.ts'
export { runAsSingleton } from './singleton.ts'
export { type Files, findFile, findImage } from './sources/find.ts'
export { fileSystemOf, openOptions, withImages, workspaceFiles } from './sources/open-images.ts'
export { partialNotes } from './sources/partial.ts'
export { hasParts, MAX_RESULT_BYTES, type PartsRequest, readParts } from './sources/parts/read-parts.ts'
export { type JoinedReading, joinSections, sectionOf } from './sources/parts/sections.ts'
export { candidatePaths, nameOfArgument, splitFragment, unquote } from './sources/paths.ts'
export { recordingAt } from './sources/recordings.ts'
export { inheritedReceivers, screenReceivers } from './sources/screen-consent.ts'
export { deleteImages } from './store/delete.ts'
export { elementsOf, keepElements, type PageElements } from './store/elements.ts'
export { type Content, fullId, keepAttachment, keepFile, keepImage } from './store/handles.ts'
export { addToHistory, type HistoryEntry, historyLogs, type Origin, originOf } from './store/history.ts'
export { privateFolder } from './store/home.ts'
export { sizeOfFirst, storedPaths, workspaceCopiesOf } from './store/images.ts'
export { dayLogPath, dayOf, readLines } from './store/json-lines.ts'
export { partialPath, writePrivateFile } from './store/private-files.ts'
export { type HandleRecord, idOf, mayBePaid, readRecord } from './store/records.ts'
export { saveAndKeep } from './store/save.ts'
export { countUsage, type Usage, type UsageEntry } from './store/usage.ts'
export { prepareOutput, sandboxPolicyOf } from './store/workspace-output.ts'
export { fieldOf, listOf, noteFields, notesSchema, recordOf, regionSchema, scalars } from './tool-schemas.ts'
export { showSent, showSoFar } from './tools.ts'
export { withImageAt } from './transcripts/open-place.ts'
export { type ImagePlace, isPending, placesIn, replacePlaces } from './transcripts/places.ts'
export { wordsFor } from './transcripts/question.ts'
export { failureNote } from './transcripts/read-place.ts'
export { reportUnsupportedHost, rewriteRequests, supportsTranscripts } from './transcripts/requests.ts'
export { canRead, type Instruction, placeTranscriber } from './transcripts/transcribe-place.ts'
export { copyNote, waitingNote } from './transcripts/wording.ts'
export { visionRowFields } from './vision/fields.ts'
export { imageModelsOf, isTextOnly, seesImages } from './vision/host-models.ts'
export {
  type AllowHosts,
  type LiveVisionSettings,
  useVisionSettings,
  type VisionEndpoint,
  visionSection,
} from './vision/settings.ts'
export { type ShownTile, showToModel } from './vision/show.ts'
export { createVision, readerFor, type Vision } from './vision/vision.ts'
