import { hashJson } from '@dsh-image/core-image'
import type { Reader } from '@dsh-image/core-protocols'
import type { Job } from './session/plan.ts'
import type { Answer } from './session/session.ts'

export interface Cache<T> {
  get(key: string): Promise<T | undefined>
  set(key: string, value: T): Promise<void>
}

/** Each answer is kept with the names that its images had. */
export type AnswerCache = Cache<{ answer: Answer; names: string[] }>

// Raise this when a change to fitting or joining makes stored answers worse than new ones.
const CACHE_VERSION = 4

/** A hash of all that a job asks, whichever endpoint answers. */
export function jobKeyOf({ subjects, names, mode, prompt }: Job, modeName: string): string {
  const content = subjects.map(({ image, region }) => [image.sha256, region, image.undrawn?.features])
  // Among several images, a question or an answer may tell them apart by name.
  return hashJson([CACHE_VERSION, content, names.length > 1 && names, modeName, mode.question(prompt)])
}

/** How the keys of one endpoint's answers start, so that they can be dropped together. */
export const answerKeyPrefix = ({ identity }: Reader) => `${identity}-`

/** The stored answers to one job. */
export function answersTo({ subjects, names, mode }: Job, jobKey: string, cache: AnswerCache) {
  const keyOf = (reader: Reader) => answerKeyPrefix(reader) + hashJson([jobKey, mode.system(reader)])
  return {
    async get(reader: Reader): Promise<Answer | undefined> {
      const stored = await cache.get(keyOf(reader))
      // The same picture under another name has the same answer, unless that speaks of the old name.
      const isStale = (name: string, index: number) => name !== names[index] && stored?.answer.text.includes(name)
      return stored?.names.some(isStale) ? undefined : stored?.answer
    },
    async set(reader: Reader, answer: Answer): Promise<void> {
      if (answer.complete && subjects.every(({ image }) => !image.undrawn))
        await cache.set(keyOf(reader), { answer, names })
    },
  }
}
