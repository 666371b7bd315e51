// Each plugin has its own copy of this code, so the news of a deletion goes through the window.
const DELETED = 'dsh-image:deleted'

/** Tells the pictures on this page that their images are gone. */
export function announceDeleted(handles: string[]): void {
  dispatchEvent(new CustomEvent(DELETED, { detail: handles }))
}

/** Listens until `signal` aborts. `handle` may end in a fragment. */
export function onceDeleted(handle: string, listener: () => void, signal: AbortSignal): void {
  const isNamed = (event: Event) => (event as CustomEvent<string[]>).detail.some((each) => handle.startsWith(each))
  addEventListener(DELETED, (event) => isNamed(event) && listener(), { signal })
}
