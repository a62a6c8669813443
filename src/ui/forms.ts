export const readForm = (form: HTMLFormElement): Record<string, string> =>
  Object.fromEntries(new FormData(form)) as Record<string, string>;

export const hasText = (form: HTMLFormElement): boolean =>
  Object.values(readForm(form)).some((value) => value.trim());

/**
 * Whether a reload would lose something: text in a form that is not marked `data-saved`, or any
 * part marked `data-unsaved`.
 */
export const hasUnsavedWork = (): boolean =>
  [...document.forms].some((form) => !('saved' in form.dataset) && hasText(form)) ||
  document.querySelector('[data-unsaved]') !== null;
