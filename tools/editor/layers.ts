import { z } from 'zod';

export interface Layers {
  /** The type under every default, transform and the like. */
  core: z.ZodType;
  meta: z.GlobalMeta;
  isOptional: boolean;
  /** What stands in for a value that is left out. */
  fallback?: unknown;
  /** Brings a value's other spellings, such as `a, b` for a list, to the one that `core` takes. */
  prepare: (given: unknown) => unknown;
}

function layersUnder(schema: z.core.$ZodType): Layers {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return {
      ...layersOf(schema.def.innerType),
      isOptional: true,
      fallback: schema.def.defaultValue,
    };
  }
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodCatch) {
    return { ...layersOf(schema.def.innerType), isOptional: true };
  }
  if (!(schema instanceof z.ZodPipe)) {
    return { core: schema as z.ZodType, meta: {}, isOptional: false, prepare: (given) => given };
  }
  const { in: first, out } = schema;
  if (!(first instanceof z.ZodTransform)) return layersOf(first);
  const isOptional = schema.safeParse(undefined).success;
  return { ...layersOf(out), isOptional, prepare: (given) => first.parse(given) };
}

/** What a schema says of the value that an owner writes. */
export function layersOf(schema: z.core.$ZodType): Layers {
  const inner = layersUnder(schema);
  return { ...inner, meta: { ...inner.meta, ...z.globalRegistry.get(schema) } };
}
