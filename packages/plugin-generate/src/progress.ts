// The progress of jobs, for the card. The browser code imports this file too, so it has no imports of its own.

/** A place in the queue, which is 0 once the job runs, or the sampler's step. */
export type Progress = { place: number } | { step: number; steps: number }

// Shared by every row that mounts the plugin, since the page has one channel to ask.
const jobs = new Map<object, { callId?: string; progress: Progress }>()

/** Records the progress of one call's jobs. Leaving out `progress` forgets the job. */
export function progressRecorder(callId: string | undefined) {
  return (job: object, progress?: Progress): void => {
    if (progress) jobs.set(job, { callId, progress })
    else jobs.delete(job)
  }
}

/** The call's job that is furthest on. */
export function progressIn({ callId }: { callId: string }): Progress | undefined {
  const placeOf = (progress: Progress) => ('place' in progress ? progress.place : -1)
  const own = [...jobs.values()].flatMap((job) => (job.callId === callId ? job.progress : []))
  return own.sort((a, b) => placeOf(a) - placeOf(b))[0]
}
