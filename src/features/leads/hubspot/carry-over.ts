import { fieldNames, fieldRules } from '#domain/lead-fields.ts';

/** Fills our form's empty fields from a legacy embed. The new editor's frame is closed to us. */
export function carryOver(embed: HTMLElement, ours: HTMLElement): void {
  const theirs = embed.querySelector('iframe')?.contentDocument ?? embed;
  for (const name of fieldNames) {
    const from = theirs.querySelector<HTMLInputElement>(`[name="${fieldRules[name].hubspot}"]`);
    const to = ours.querySelector<HTMLInputElement>(`[name=${name}]`);
    if (!from?.value || !to || to.value) continue;
    to.value = from.value;
    to.dispatchEvent(new Event('input', { bubbles: true }));
  }
}
