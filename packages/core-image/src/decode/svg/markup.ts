// Finds a file's text encoding as browsers do for XML: from its byte order mark, else from its declaration, else UTF-8.

const DECLARED_ENCODING = /^\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w-]+)/
const DECLARATION_BYTES = 200

/** The encoding of text that starts with a UTF-16 byte order mark. */
export function utf16Of(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 4)
  if (/^fffe..00/.test(start)) return 'utf-16le'
  return start.startsWith('feff00') ? 'utf-16be' : undefined
}

/** The text of an SVG without its declaration, so that librsvg, which knows few encodings, can be given UTF-8. */
export function svgMarkupOf(bytes: Buffer): string {
  const declared = DECLARED_ENCODING.exec(bytes.toString('latin1', 0, DECLARATION_BYTES))?.[1] ?? 'utf-8'
  // A declaration that can be read as ASCII is not in UTF-16, though .NET often writes that it is.
  const encoding = utf16Of(bytes) ?? (/^utf-?16/i.test(declared) ? 'utf-8' : declared)
  // Without `stream`, Node 22 reads windows-1252 as Latin-1.
  const text = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true })
  return text.replace(/^(\s*)<\?xml\s[^>]*>/, '$1')
}
