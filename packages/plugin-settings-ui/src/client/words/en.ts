import type { FieldLabel } from '@dsh-image/core-host/section-page'
import { describeProblem, type Problem } from '@dsh-image/core-protocols/problems'
import type { ShownFailure } from '../../wire.ts'
import { enFields } from './en-fields.ts'

const time = (ms: number) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`)
const list = (items: string[]) => new Intl.ListFormat('en').format(items)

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
  sentence: (text: string) => `${text}.`,
  sentences: (...all: string[]) => all.filter(Boolean).join(' '),
  failureDetails: ({ message }: ShownFailure) => message,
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
  loadFailed: 'The settings cannot be loaded.',
  noAnswer: 'The host did not answer. Check that it is running, and that this page is open on its machine.',
  commentsCopied: (path: string) => `Saving removed comments from the settings file. They are kept in ${path}`,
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
  routeHeld: 'No model gets images until the settings file is corrected.',
  routeSkipped: (model: string, why: string) => `${model} is skipped. ${why}`,
  routePutBack: (model: string, cause: string, until: Date) =>
    `${model} has just failed. ${cause}. Others go first until ${until.toLocaleTimeString('en')}. A passed Test or an edit ends the wait.`,
  routeStillTried: (model: string, cause: string) =>
    `${model} has just failed. ${cause}. It keeps its place, as no other endpoint may go before it.`,
  routeOff: 'Reading is turned off. Images go nowhere.',
  routeNone: 'Nothing can read images yet. Add an endpoint to start.',
  routeBroken: 'No endpoint is usable, so no model gets images. Fix one below.',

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
  replace: 'Replace',
  askReplace: (label: string) => `Replace the stored value of ${label} with what you typed?`,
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
  stopped: 'Stopped.',
  mayBeCharged: 'Your provider may still charge for the image.',
  testImage: 'The test image',
  notSent: (labels: string[]) => `Nothing was sent. Check ${list(labels)} first.`,
  notSentUnconfirmed: 'Nothing was sent, because a change is not confirmed or saved yet.',
  readCode: (code: string, ms: number) => `It works. The model read the code ${code} in ${time(ms)}.`,
  missedCode: (code: string, ms: number) =>
    `The model answered in ${time(ms)} but did not read the code ${code}. Choose a model that takes images.`,
  modelSaid: (answer: string) => `It said: ${answer}`,
  madeImage: (ms: number) => `It works. This image took ${time(ms)}.`,
}

export type Words = typeof en
