export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * A translation laid over its original, so that it need not repeat dates, links or pictures.
 * A list's entries are matched by id or, having none, by position.
 */
export function overlay(original: unknown, translation: unknown): unknown {
  if (isGroup(original) && isGroup(translation)) {
    const fields = Object.keys({ ...original, ...translation });
    return Object.fromEntries(
      fields.map((name) => [name, overlay(original[name], translation[name])]),
    );
  }
  if (!Array.isArray(original) || !Array.isArray(translation)) return translation ?? original;
  if (translation.length > 0 && translation.every((entry) => entry?.id)) {
    return original.map((entry) =>
      overlay(
        entry,
        translation.find(({ id }) => id === entry?.id),
      ),
    );
  }
  // Lists of different lengths cannot be matched, so the translation must then be whole.
  const isAligned = original.length === translation.length;
  return translation.map((entry, index) => overlay(isAligned ? original[index] : undefined, entry));
}
