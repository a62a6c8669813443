// The editor's form for a schema.
import type { Field } from '@sveltia/cms';
import { z } from 'zod';
import { layersOf, type Layers } from './layers.ts';
import { pictureFolders } from './parts.ts';

export interface FormContext {
  categories: string[];
  /** Laid over an original, so it has only the fields with words, and none is required. */
  isOverlay?: boolean;
}

const labelOf = (name: string): string =>
  name.charAt(0).toUpperCase() +
  name.slice(1).replace(/[A-Z]/g, (start) => ` ${start.toLowerCase()}`);

function patternOf({ def }: z.ZodType): [string, string] | undefined {
  const rule = def.checks?.find((check) => check instanceof z.core.$ZodCheckRegex);
  const { pattern, error } = rule?._zod.def ?? {};
  return pattern && error && [String(pattern), `This ${error({} as never) as string}.`];
}

function listControl(entry: z.core.$ZodType, context: FormContext): object | undefined {
  const field = fieldOf('entry', entry, context);
  if (!field) return undefined;
  const list = { widget: 'list', label_singular: 'entry' };
  if (!('fields' in field)) return { ...list, field: { ...field, required: true } };
  const names = (field.fields as Field[]).map(({ name }) => name);
  // A closed entry shows the field that tells it from the others.
  const heading = ['key', 'name', 'title', 'label'].find((name) => names.includes(name));
  return { ...list, fields: field.fields, summary: `{{${heading ?? names[0]}}}`, collapsed: true };
}

function wordsControl({ core, meta }: Layers, context: FormContext): object | undefined {
  if (core instanceof z.ZodArray) return listControl(core.element, context);
  if (core instanceof z.ZodRecord)
    return { widget: 'keyvalue', key_label: 'Name', value_label: 'Text' };
  if (core instanceof z.ZodObject) {
    const fields = fieldsOf(core, context);
    return fields.length > 0 ? { widget: 'object', fields } : undefined;
  }
  return meta.control === 'line'
    ? { widget: 'string', pattern: patternOf(core) }
    : { widget: 'text' };
}

const yesAndNo = [
  { label: 'Yes', value: 'true' },
  { label: 'No', value: 'false' },
];

function choiceControl(
  { core, meta: { control }, fallback }: Layers,
  context: FormContext,
): object | undefined {
  if (core instanceof z.ZodEnum) return { widget: 'select', options: core.options };
  switch (control) {
    case 'switch':
      // A switch cannot show that neither answer has been given.
      return fallback === false ? { widget: 'boolean' } : { widget: 'select', options: yesAndNo };
    case 'date':
      return { widget: 'datetime', type: 'date', format: 'DD.MM.YYYY' };
    case 'colour':
      return { widget: 'color' };
    case 'category':
      return { widget: 'select', multiple: true, options: context.categories };
    case 'photo':
    case 'cover': {
      const folder = `/${pictureFolders[control]}`;
      return { widget: 'image', media_folder: folder, public_folder: folder, choose_url: false };
    }
    default:
      return undefined;
  }
}

function fieldOf(name: string, schema: z.core.$ZodType, context: FormContext): Field | undefined {
  const layers = layersOf(schema);
  const { title = labelOf(name), description, control, isShared } = layers.meta;
  const choice = choiceControl(layers, context);
  if (control === 'none' || (context.isOverlay && (choice || isShared))) return undefined;
  const widget = choice ?? wordsControl(layers, context);
  const required = !layers.isOptional && !context.isOverlay;
  return widget && ({ name, label: title, hint: description, required, ...widget } as Field);
}

/** A file that is a list or a table, not a group, has one field that stands for all of it. */
export function fieldsOf(schema: z.ZodType, context: FormContext): Field[] {
  const { core } = layersOf(schema);
  if (core instanceof z.ZodObject) {
    return Object.entries(core.shape).flatMap(([name, each]) => fieldOf(name, each, context) ?? []);
  }
  const field = fieldOf('entries', schema, context);
  return field ? [{ ...field, root: true } as Field] : [];
}
