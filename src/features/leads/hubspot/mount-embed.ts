import { findRecord } from '#domain/attestation.ts';
import { regionalHost, type HubSpot } from '#domain/integrations.ts';
import { answersInFragment } from '#domain/self-assessment/fragment.ts';
import type { EmbedEvent } from './embed-events.ts';

declare global {
  interface Window {
    hbspt: { forms: { create(options: Record<string, unknown>): void } };
  }
}

let legacyScript: Promise<unknown> | undefined;
let instances = 0;

function loadScript(region: string, name: string, parent: HTMLElement): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const element = document.createElement('script');
    element.src = `https://${regionalHost('js', region)}.hsforms.net/forms/embed/${name}.js`;
    element.addEventListener('load', resolve);
    element.addEventListener('error', () => {
      legacyScript = undefined;
      element.remove();
      reject(new Error('HubSpot’s script did not load'));
    });
    parent.append(element);
  });
}

/** The embed reports the page's whole address, which may hold answers or an attestation. */
export const isAddressPrivate = (): boolean =>
  (answersInFragment(location.hash) ?? findRecord(location.hash)) !== undefined;

/** Rejects if the script is blocked, or is the empty one that some blockers put in its place. */
export async function mountEmbed(
  { portalId, region, newEditorForms }: HubSpot,
  formId: string,
  target: HTMLElement,
  listener: (event: EmbedEvent) => void,
): Promise<void> {
  if (newEditorForms?.includes(formId)) {
    // As in HubSpot's own snippet: a frame, and beside it the portal's script, which fills it.
    const frame = Object.assign(document.createElement('div'), { className: 'hs-form-frame' });
    Object.assign(frame.dataset, { region, formId, portalId });
    target.replaceChildren(frame);
    await loadScript(region, portalId, target);
    return;
  }
  await (legacyScript ??= loadScript(region, 'v2', document.head));
  if (!target.isConnected || isAddressPrivate()) throw new Error('The visitor has moved on');
  target.replaceChildren();
  window.hbspt.forms.create({
    portalId,
    region,
    formId,
    formInstanceId: String(++instances),
    target: `#${target.id}`,
    onFormReady: () => listener('ready'),
    onFormSubmitted: () => listener('submitted'),
  });
}
