// What plugins call at boot to register their parts. This is built as a file of its own, and one plugin's copy serves
// the others too. So nothing here may need a file of its package, which can be deleted while the host runs.
export { startFeature } from './compat/seams.ts'
export { deferTool } from './deferred-tool.ts'
export { serveBrowser } from './rpc.ts'
export { useSettings } from './settings/use-settings.ts'
export { recordPastes } from './store/pastes.ts'
export { addGuidance, registerImageTool } from './tools.ts'
export { transcribeImages } from './transcripts/transcribe.ts'
export { useAllowHosts, useVisionSettings } from './vision/settings.ts'
