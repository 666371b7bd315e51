/** Gives back at once the memory of an array that has a buffer to itself. The garbage collector lets 60 MB pile up. */
export function freeBuffer({ buffer }: ArrayBufferView): void {
  try {
    ;(buffer as ArrayBuffer).transfer(0)
  } catch {
    // A runtime may forbid this for the buffers of native code, and then it collects them later.
  }
}
