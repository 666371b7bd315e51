import type { FieldLabel } from '@dsh-image/core-host/section-page'
import type { FailureKind } from '@dsh-image/core-protocols'
import { describeProblem, type Problem } from '@dsh-image/core-protocols/problems'
import { enFields } from './en-fields.ts'

const time = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`)
const list = (items: string[]) => new Intl.ListFormat('en').format(items)

const failures: Record<FailureKind, string> = {
  setting: 'A setting cannot be used.',
  auth: 'The key was refused. Check it, and that it is for this region and plan.',
  quota: 'The account is out of credit or quota. Top it up, or use another endpoint.',
  'not-found': 'The address or model was not found. Check the model and the base URL; many end in /v1.',
  'no-images': 'The model takes no images. Choose a model that takes images.',
  rejected: 'The request was rejected. Check that the model supports images, and the advanced settings.',
  refused: 'The provider declined this content. Try another endpoint.',
  empty: 'The answer was empty. Check that the model takes images, or allow more output tokens.',
  malformed: 'The reply was not understood. Check the protocol and the base URL; many end in /v1.',
  'rate-limit': 'The provider is limiting requests. Try again in a moment.',
  server: 'The provider has a fault. Try again later.',
  network: 'The server could not be reached. Check that it is running, and the base URL and proxy.',
  timeout: 'No answer came in time. If the model is slow, raise the timeout under Advanced.',
  silent: 'It was silent and a backup answered first. If it is only slow, start the backup later.',
}

const choices: Record<string, string> = {
  true: 'Yes',
  false: 'No',
  auto: 'Automatic',
  custom: 'Custom template',
}

export const en = {
  title: 'Images',
  intro: 'Choose how agents read, capture and make images. Changes are saved as you go.',
  fields: enFields as Record<string, FieldLabel>,
  choices,
  failures,
  sentences: (first: string, second: string) => `${first} ${second}`.trim(),
  problem: (label: string, problem: Problem) => `${describeProblem(problem, label)}.`,
  showMenu: 'Show the settings menu',
  advanced: 'Advanced',
  cancel: 'Cancel',
  close: 'Close',
  stop: 'Stop',
  retry: 'Try again',
  failed: 'That did not work.',

  saving: 'Saving…',
  saved: 'Saved',
  notSaved: 'Not saved',
  draftNotSaved: 'Draft not saved',
  saveFailed: 'The change was not saved. What you typed is kept.',
  loadFailed:
    'The settings cannot be loaded. Check that the host is running and that this page is opened on its machine.',
  fileProblem: 'The settings file has a problem.',
  resetToDefaults: 'Reset to defaults',
  reset: 'Reset',
  askReset: 'Reset this section to its defaults?',
  askResetEndpoints: 'Reset this section? Its endpoints and the keys entered here are removed too.',
  cache: 'Cache',
  cacheHits: (hits: number, reads: number) => `Hits since the host started: ${hits} of ${reads}.`,
  clearCache: 'Clear cache',
  cacheCleared: 'Cleared.',

  route: (steps: string[]) => `Images go to ${steps.join(', then ')}.`,
  routeStep: (model: string, at?: string) => `${model} (${at ?? 'from the conversation’s provider'})`,
  routeOcr: 'offline OCR',
  routeOcrOnly: 'It reads text only. Add an endpoint to have pictures understood.',
  routeOff: 'Reading is turned off. Images go nowhere.',
  routeNone: 'Nothing can read images yet. Add an endpoint to start.',
  routeBroken: 'No endpoint is usable, so images go nowhere. Fix one below.',

  endpoints: 'Endpoints',
  addEndpoint: 'Add endpoint',
  addBackup: 'Add a backup',
  cloud: 'Cloud providers',
  ownServer: 'Local or other servers',
  hostModels: 'Already set up in the host',
  custom: 'Custom address',
  newEndpoint: 'New endpoint',
  thisEndpoint: 'This endpoint',
  edit: 'Edit',
  collapse: 'Done',
  move: { up: 'Move up', down: 'Move down' },
  remove: 'Remove',
  removeField: 'Remove it',
  discard: 'Discard',
  askRemove: 'Remove this endpoint and the key entered for it?',
  draft: 'Draft',
  stillNeeded: (labels: string[]) => `Saved once you fill in ${list(labels)}.`,
  needsFixing: 'Needs fixing',
  untried: 'Not used yet',
  answeredIn: (ms: number) => `Answered in ${time(ms)}`,
  failedTest: 'Did not pass the test',
  lastCallFailed: 'Last call failed',
  secretSet: (what: string) => `Set${what && ` (${what})`}. Type to replace.`,
  secretNotSet: 'Not set',
  clear: 'Clear',
  askConsent: (origin: string) =>
    `The address now points to ${origin}. Use the stored key, headers and proxy with that server?`,
  keepSecrets: 'Use them',
  dropSecrets: 'Leave them out',
  undo: 'Undo',

  fetchModels: 'Fetch models',
  fetching: 'Fetching…',
  typeModelInstead: 'You can still type a model id.',
  listedModels: 'Available models',
  filterModels: 'Filter',
  closeList: 'Close the list',
  modelCount: (count: number, complete: boolean) => `${count} listed${complete ? '' : ', and there are more'}`,
  textOnly: (id: string) => `${id} (text only)`,

  test: 'Test',
  testing: 'Testing…',
  testImage: 'The test image',
  notSent: (labels: string[]) => `Nothing was sent. Check ${list(labels)} first.`,
  notSentUnconfirmed: 'Nothing was sent, because the new address is not confirmed yet.',
  readCode: (code: string, ms: number) => `It works. The model read the code ${code} in ${time(ms)}.`,
  missedCode: (code: string, ms: number) =>
    `The model answered in ${time(ms)} but did not read the code ${code}. Choose a model that takes images.`,
  modelSaid: (answer: string) => `It said: ${answer}`,
  madeImage: (ms: number) => `It works. This image took ${time(ms)}.`,
}

export type Words = typeof en
