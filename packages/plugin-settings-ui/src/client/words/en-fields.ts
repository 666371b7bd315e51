import type { FieldLabel } from '@dsh-image/core-host/section-page'

export const enFields = {
  'endpoint.baseUrl': ['Base URL', undefined, 'https://example.com/v1'],
  'endpoint.apiKey': ['API key', 'Kept in the host’s credential store. env:NAME and cred:NAME work too.'],
  'endpoint.model': ['Model', undefined, 'Type an id, or fetch the list'],
  'endpoint.hostProvider': ['Host provider', 'Uses the address and key under Models.'],
  'endpoint.id': ['Name', undefined, 'Optional'],
  'endpoint.timeoutMs': ['Timeout (ms)'],
  'endpoint.proxy': ['Proxy', 'http, https or socks5.'],
  'endpoint.authHeader': ['Header for the key', undefined, 'Automatic'],
  'endpoint.headers': ['Extra headers', 'One “Name: value” a line.'],
  'endpoint.extraBody': [
    'Extra request fields',
    'A JSON object, merged into each request.',
    '{"enable_thinking": false}',
  ],
  'endpoint.protocol': ['Protocol'],
  'endpoint.maxOutputTokens': ['Maximum output tokens', undefined, 'Automatic'],
  'endpoint.maxPixels': ['Maximum pixels per image', undefined, 'Automatic'],
  'endpoint.maxImages': ['Maximum images per request', undefined, 'Automatic'],
  'endpoint.maxRequests': ['Maximum requests at once', undefined, 'Automatic'],
  'endpoint.local': [
    'Your own server',
    'While it is only slow, no public endpoint gets the image. By default its address decides.',
  ],
  'endpoint.requestTemplate': [
    'Request template',
    'JSON with {{model}}, {{prompt}}, {{image}}, {{dataUrl}} and {{mime}}.',
  ],
  'endpoint.responsePath': ['Path of the answer', undefined, 'choices.0.message.content'],
} satisfies Record<string, FieldLabel>
