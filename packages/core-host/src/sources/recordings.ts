// A recording may be far larger than an image, so only its start is read here. Its decoder reads the rest from disk.
import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { detectFormat, HEAD_BYTES, temporaryFile, VIDEO_FORMATS } from '@dsh-image/core-image'
import { type DownloadOptions, wholeImage, withDownload } from '@dsh-image/core-protocols'

export const MAX_RECORDING_BYTES = 2_000_000_000

/** With a `path`, the bytes are only the start of the file. */
export type FileContent = { bytes: Uint8Array; path?: string }

const isRecording = async (head: Buffer) => VIDEO_FORMATS.includes((await detectFormat(head)).format)

/** Undefined for any other file, and for one that cannot be read. */
export async function recordingAt(path: string): Promise<FileContent | undefined> {
  const head = await buffer(createReadStream(path, { end: HEAD_BYTES - 1 })).catch(() => undefined)
  return head && (await isRecording(head)) ? { bytes: head, path } : undefined
}

/** Downloads an image into memory, or a recording into a file that lasts until the signal fires. */
export function downloadContent(url: URL, options: DownloadOptions): Promise<FileContent> {
  return withDownload(url, options, async (download) => {
    const { head, chunks } = download
    if (!(await isRecording(head))) return { bytes: await wholeImage(download) }
    return { bytes: head, path: await temporaryFile(chunks(MAX_RECORDING_BYTES), options.signal) }
  })
}
