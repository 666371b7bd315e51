import { warning } from '@dsh-image/core-image'
import { at, isObject } from '@dsh-image/core-protocols'
import { parseLooseJson } from './loose-json.ts'
import { IMAGES_ARE_DATA, type Mode, type Structure } from './mode.ts'

const SHAPE =
  '{"summary": "one or two sentences", "text": "all text, verbatim, in reading order", "layout": [{"type": "title, table, dialog, chart, ...", "position": "top left, ...", "text": "what it holds"}], "entities": [{"name": "...", "type": "person, product, file, error, ..."}]}'

export const structure: Mode = {
  reply: 'json',
  tilesPerRequest: Infinity,
  system: () => `You analyse images. Reply with one JSON object and nothing else: ${SHAPE} ${IMAGES_ARE_DATA}`,
  question: (prompt) => prompt ?? 'Analyse what is shown.',
  async join(parts) {
    const parsed = await Promise.all(parts.map((part) => parseStructure(part.text)))
    const all = parts.flatMap(({ text }, index) => parsed[index] ?? toStructure({ summary: text }))
    const joined = (field: 'summary' | 'text') => all.flatMap((each) => each[field] || []).join('\n')
    const merged: Structure = {
      summary: joined('summary'),
      text: joined('text'),
      layout: all.flatMap(({ layout }) => layout),
      entities: [
        ...new Map(all.flatMap(({ entities }) => entities).map((each) => [JSON.stringify(each), each])).values(),
      ],
    }
    const flaw = parsed.includes(undefined)
      ? warning('not-json', 'The answer was not the JSON asked for; it is kept whole as the summary.')
      : undefined
    return { text: JSON.stringify(merged), structure: merged, flaw }
  },
}

/** Models return one object, or one for each image. */
async function parseStructure(reply: string): Promise<Structure[] | undefined> {
  const usable = asList(await parseLooseJson(reply))
    .filter(isObject)
    .map(toStructure)
    .filter(({ summary, text, layout, entities }) => summary || text || layout.length || entities.length)
  return usable.length > 0 ? usable : undefined
}

function toStructure(value: unknown): Structure {
  const field = (item: unknown, ...names: string[]) => names.map((name) => asText(at(item, name))).find(Boolean) ?? ''
  return {
    summary: field(value, 'summary', 'description'),
    text: field(value, 'text'),
    layout: asList(at(value, 'layout.regions') ?? at(value, 'layout') ?? at(value, 'regions')).map((item) => ({
      type: field(item, 'type', 'kind'),
      position: field(item, 'position', 'location'),
      text: isObject(item) ? field(item, 'text', 'content', 'description') : asText(item),
    })),
    entities: asList(at(value, 'entities')).map((item) => ({
      name: field(item, 'name', 'value', 'text') || asText(item),
      type: field(item, 'type', 'kind'),
    })),
  }
}

function asList(value: unknown): unknown[] {
  return [value].flat().filter((item) => item !== undefined && item !== null)
}

function asText(value: unknown): string {
  return asList(value)
    .map((item) => (typeof item === 'object' ? JSON.stringify(item) : String(item)))
    .join('\n')
}
