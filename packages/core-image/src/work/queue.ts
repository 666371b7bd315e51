export type Queue = <T>(task: () => T | Promise<T>) => Promise<T>

/** Runs tasks one after another, whether they succeed or not. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (task) => {
    const result = last.then(task)
    last = result.catch(() => {})
    return result
  }
}
