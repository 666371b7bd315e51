// One job in ComfyUI's queue, from its submission to its images.

import { addAbortListener, EventEmitter, once } from 'node:events'
import { NEVER_ABORTED } from '@dsh-image/core-image'
import { at, EndpointFailure, listAt, textAt } from '@dsh-image/core-protocols'
import { retried } from '../../job/retried.ts'
import type { Delivery } from '../../reply/pictures.ts'
import { noImageIn } from '../../reply/read.ts'
import type { ProviderContext } from '../provider.ts'
import { getRoute, placeInQueue, postRoute, routeUrl, viewImage } from './api.ts'
import { checkGraph } from './check.ts'
import { describeNode, type Graph, workflowFailure } from './graph.ts'
import { watchSteps } from './steps.ts'

const POLL_MS = 300
// While it loads a model, the server may not answer for some time.
const RETRY_WAITS_MS = [250, 500, 1000, 2000, 4000]
const AFTER_STOP = { timeoutMs: 2000, signal: NEVER_ABORTED }

export async function runGraph(graph: Graph, context: ProviderContext): Promise<Delivery[]> {
  const clientId = crypto.randomUUID()
  const watched = Object.assign(new EventEmitter(), { isSampling: false })
  const stopWatching = await watchSteps(context, clientId, {
    onStep(step, steps) {
      watched.isSampling = true
      context.onProgress({ step, steps })
    },
    onEnd: () => watched.emit('end'),
  })
  try {
    const reply = await enqueue(graph, clientId, context)
    if (Array.isArray(reply)) return reply
    const { id, nodeErrors } = reply
    if (nodeErrors) {
      // ComfyUI would run the sound outputs alone, and a preview could pass for the result.
      await cancelJob(id, context)
      throw workflowFailure(
        `ComfyUI rejected a part of the workflow: ${nodeErrors}`,
        'Correct it, and export it again.',
      )
    }
    const entry = await awaitEnd(id, watched, context).catch((error) => abandon(id, error, context))
    return entry ? await outcomeOf(entry, graph, context) : []
  } finally {
    stopWatching()
  }
}

/** Stop gives the reply a moment to arrive, since only its id can take the job out of the queue again. */
async function enqueue(graph: Graph, clientId: string, context: ProviderContext) {
  context.signal.throwIfAborted()
  const late = new AbortController()
  const listener = addAbortListener(context.signal, () => setTimeout(() => late.abort(), AFTER_STOP.timeoutMs).unref())
  const request = { url: routeUrl(context.base, 'prompt'), fields: { prompt: graph, client_id: clientId } }
  try {
    return await context.submit(request, readAcceptance, late.signal)
  } catch (error) {
    // The error's message does not say which node or model is at fault.
    if (error instanceof EndpointFailure && error.details.status === 400) await checkGraph(graph, context)
    throw error
  } finally {
    listener[Symbol.dispose]()
  }
}

function readAcceptance(payload: unknown) {
  const id = textAt(payload, 'prompt_id')
  if (!id) throw noImageIn(payload)
  const nodeErrors = Object.entries(at(payload, 'node_errors') ?? {}).flatMap(([node, report]) =>
    listAt(report, 'errors').map((error) => `node ${node}: ${textAt(error, 'message')}: ${textAt(error, 'details')}`),
  )
  return { id, nodeErrors: nodeErrors.join('; ') }
}

/** The job's entry in the history. Each move up the queue starts `timeoutMs` again. */
async function awaitEnd(
  id: string,
  watched: EventEmitter & { isSampling: boolean },
  context: ProviderContext,
): Promise<unknown> {
  const { signal, timeoutMs } = context
  let [best, since] = [Number.POSITIVE_INFINITY, 0]
  for (;;) {
    const ended = once(watched, 'end', { signal: AbortSignal.any([signal, AbortSignal.timeout(POLL_MS)]) }).catch(
      () => {},
    )
    const place = await retried(() => placeInQueue(context, id), RETRY_WAITS_MS, signal)
    if (place === undefined) break
    if (place > 0 || !watched.isSampling) context.onProgress({ place })
    if (place < best) [best, since] = [place, performance.now()]
    if (performance.now() - since > timeoutMs)
      throw new EndpointFailure('timeout', `It was not finished within timeoutMs (${timeoutMs / 1000} s)`)
    await ended
  }
  const history = await retried(() => getRoute(context, `history/${encodeURIComponent(id)}`), RETRY_WAITS_MS, signal)
  return at(history, id) ?? {}
}

/** After Stop the job is cancelled. After a failure it is left to finish, and named. */
async function abandon(id: string, error: EndpointFailure, context: ProviderContext): Promise<undefined> {
  const advice = "If it finishes, its image will be in ComfyUI's output folder."
  if (!context.signal.aborted)
    throw new EndpointFailure(error.kind, `Job ${id} was queued but not collected. ${error.reason}`, { advice })
  if (await cancelJob(id, context)) return undefined
  throw new EndpointFailure('rejected', `Job ${id} could not be cancelled`, { advice })
}

async function cancelJob(id: string, context: ProviderContext): Promise<boolean> {
  try {
    await postRoute(context, 'queue', { delete: [id] }, AFTER_STOP)
    // Older servers ignore the id, and interrupt whatever runs.
    if ((await placeInQueue(context, id, AFTER_STOP)) === 0)
      await postRoute(context, 'interrupt', { prompt_id: id }, AFTER_STOP)
    return true
  } catch {
    return false
  }
}

async function outcomeOf(entry: unknown, graph: Graph, context: ProviderContext): Promise<Delivery[]> {
  const files = Object.values(at(entry, 'outputs') ?? {}).flatMap((output) => listAt(output, 'images'))
  const ofType = (type: string) => files.filter((file) => at(file, 'type') === type)
  const failure = failureIn(entry, graph)
  // Previews count only where a run that succeeded saves nothing.
  const results = ofType('output').length > 0 || failure ? ofType('output') : ofType('temp')
  const deliveries = await Promise.all(results.map((file) => fetchResult(file, context)))
  if (failure) return [...deliveries, failure]
  if (deliveries.length > 0) return deliveries
  return [workflowFailure('The workflow ran but gave no image', 'Add a Save Image node, and export it again.')]
}

function failureIn(entry: unknown, graph: Graph): EndpointFailure | undefined {
  const message = (type: string) =>
    at(
      listAt(entry, 'status.messages').find((each) => at(each, '0') === type),
      '1',
    )
  const error = message('execution_error')
  if (error) {
    const cause = `${textAt(error, 'exception_type')}: ${textAt(error, 'exception_message').trim()}`
    const reason = `ComfyUI failed in ${describeNode(graph, textAt(error, 'node_id'))}: ${cause}`
    return new EndpointFailure('server', reason, { advice: "ComfyUI's own log has the details." })
  }
  const advice = 'Ask the user before making it again.'
  if (message('execution_interrupted'))
    return new EndpointFailure('rejected', 'The job was interrupted in ComfyUI', { advice })
  if (at(entry, 'outputs')) return undefined
  return new EndpointFailure('rejected', "The job was removed from ComfyUI's queue, or ComfyUI was restarted", {
    advice,
  })
}

function fetchResult(file: unknown, context: ProviderContext): Promise<Delivery> {
  const advice = `It is ${textAt(file, 'filename')} in ComfyUI's ${textAt(file, 'type')} folder.`
  return retried(() => viewImage(context, file), RETRY_WAITS_MS, context.signal).then(
    (bytes) => ({ bytes }),
    (error) =>
      new EndpointFailure('malformed', `The image was made but not downloaded. ${error.reason ?? ''}`, { advice }),
  )
}
