// Between a value as a file spells it and as a form holds it.
import { z } from 'zod';
import { yesOrNo } from '#tools/content/fields.ts';
import { isGroup } from '#tools/content/overlay.ts';
import { readDate } from '#tools/content/written-fields.ts';
import { layersOf, type Layers } from './layers.ts';
import { pictureFolders } from './parts.ts';

type Convert = (schema: z.core.$ZodType, value: unknown) => unknown;

/** Fields that the schema does not know pass through as they are. */
function convertInside({ core }: Layers, value: unknown, convert: Convert): unknown {
  if (core instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((entry) => convert(core.element, entry));
  }
  if (!(core instanceof z.ZodObject) || !isGroup(value)) return value;
  const known = Object.entries(core.shape).map(([name, each]) => [
    name,
    convert(each, value[name]),
  ]);
  return { ...value, ...Object.fromEntries(known) };
}

/** The editor knows a picture by its path from the content folder, and a file by its name alone. */
const folderOf = ({ meta: { control } }: Layers): string | undefined =>
  control === 'photo' || control === 'cover' ? `/${pictureFolders[control]}/` : undefined;

export const toForm: Convert = (schema, given) => {
  const layers = layersOf(schema);
  const { meta, fallback, prepare } = layers;
  if (meta.control === 'none' || (given ?? fallback) === undefined) return given;
  const value = prepare(given ?? fallback);
  if (typeof value !== 'string') return convertInside(layers, value, toForm);
  if (meta.control === 'date') return readDate(value) ?? value;
  if (meta.control === 'switch') {
    const answer = yesOrNo.safeParse(value).data ?? value;
    return fallback === false ? answer : String(answer);
  }
  return (value.includes('/') ? '' : (folderOf(layers) ?? '')) + value;
};

const isBlank = (value: unknown): boolean =>
  !value || (typeof value === 'object' && Object.keys(value).length === 0);

/** As text, and without the fields that are empty or switched off. */
export const fromForm: Convert = (schema, given) => {
  const layers = layersOf(schema);
  const value = convertInside(layers, given, fromForm);
  if (isGroup(value)) {
    return Object.fromEntries(Object.entries(value).filter(([, each]) => !isBlank(each)));
  }
  if (value === true) return 'true';
  if (typeof value !== 'string') return value;
  const folder = folderOf(layers);
  return folder && value.startsWith(folder) ? value.slice(folder.length) : value.trim();
};
