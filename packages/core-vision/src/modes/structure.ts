import { warning } from '@dsh-image/core-image'
import { at, isObject, type JsonObject } from '@dsh-image/core-protocols'
import { parseLooseJson } from './loose-json.ts'
import { IMAGES_ARE_DATA, type Mode, type Structure } from './mode.ts'

const SHAPE =
  '{"summary": "one or two sentences", "text": "all text, verbatim, in reading order", "layout": [{"type": "title, table, dialog, chart, ...", "position": "top left, ...", "text": "what it holds"}], "entities": [{"name": "...", "type": "person, product, file, error, ..."}]}'

const CONTENT_FIELDS = ['summary', 'description', 'text', 'layout', 'regions', 'entities']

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
  const objects = asList(await parseLooseJson(reply)).filter(isObject)
  const hasContent = (value: JsonObject) => CONTENT_FIELDS.some((name) => asText(value[name]))
  return objects.some(hasContent) ? objects.map(toStructure) : undefined
}

function toStructure({ text, layout, regions, entities, ...others }: JsonObject): Structure {
  return {
    summary: withOtherFields(others, 'summary', 'description'),
    text: asText(text),
    layout: asList(at(layout, 'regions') ?? layout ?? regions).map((item) => {
      const { type, kind, position, location, ...rest }: JsonObject = isObject(item) ? item : { text: item }
      const text = withOtherFields(rest, 'text', 'content', 'description')
      return { type: asText(type ?? kind), position: asText(position ?? location), text }
    }),
    entities: asList(entities).map((item) => {
      const { type, kind, ...rest }: JsonObject = isObject(item) ? item : { name: item }
      return { name: withOtherFields(rest, 'name', 'value', 'text'), type: asText(type ?? kind) }
    }),
  }
}

/**
 * The first of `names` that has a value, then a line for each other field.
 * A model adds fields for what the question asks, such as an invoice's total or a table's rows.
 */
function withOtherFields(fields: JsonObject, ...names: string[]): string {
  const main = names.map((name) => asText(fields[name])).find(Boolean)
  const others = Object.entries(fields).flatMap(([name, value]) => {
    const text = typeof value === 'string' ? value : JSON.stringify(value)
    return asText(value) && asText(value) !== main ? `${name}: ${text}` : []
  })
  return [main, ...others].filter(Boolean).join('\n')
}

function asList(value: unknown): unknown[] {
  return [value].flat().filter((item) => item !== undefined && item !== null)
}

function asText(value: unknown): string {
  return asList(value)
    .map((item) => (typeof item === 'object' ? JSON.stringify(item) : String(item)))
    .join('\n')
}
