import type { Upload } from '@dsh-image/core-image'
import type { EndpointRequest } from '@dsh-image/core-protocols'

/** Servers check that a file's extension fits its type. */
export function fileOf({ mime, data }: Upload, stem: string): File {
  return new File([data as Uint8Array<ArrayBuffer>], `${stem}.${mime === 'image/png' ? 'png' : 'jpg'}`, { type: mime })
}

export async function multipart(form: FormData): Promise<Pick<EndpointRequest, 'headers' | 'body'>> {
  const encoded = new Response(form)
  // `arrayBuffer` makes one more copy, and for a 7 MB reference takes three times as long.
  const chunks: Uint8Array[] = []
  for await (const chunk of encoded.body ?? []) chunks.push(chunk)
  return { headers: Object.fromEntries(encoded.headers), body: Buffer.concat(chunks) }
}
