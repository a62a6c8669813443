// HubSpot's two kinds of embedded form: putting one in the page, and hearing from it.
import { findRecord } from '#domain/attestation.ts';
import { regionalHost, type HubSpot } from '#domain/integrations.ts';
import { answersInFragment } from '#domain/self-assessment/fragment.ts';

export type EmbedEvent = 'ready' | 'submitting' | 'submitted' | 'failed';

// Legacy forms post messages; forms from the new editor dispatch window events.
const legacyEvents: Record<string, EmbedEvent> = {
  onFormReady: 'ready',
  onFormSubmit: 'submitting',
  onFormSubmitted: 'submitted',
};
const windowEvents: Record<string, EmbedEvent> = {
  'hs-form-event:on-ready': 'ready',
  'hs-form-event:on-submission:success': 'submitted',
  'hs-form-event:on-submission:failed': 'failed',
};

const isTrusted = (origin: string): boolean =>
  origin === location.origin ||
  /^https:\/\/[\w.-]+\.(hsforms\.(com|net)|hubspot\.com)$/.test(origin);

export function listenToEmbed(
  formId: string,
  signal: AbortSignal,
  listener: (event: EmbedEvent) => void,
): void {
  const onMessage = ({ origin, data }: MessageEvent): void => {
    const isOurs = isTrusted(origin) && data?.type === 'hsFormCallback' && data.id === formId;
    const event = isOurs && legacyEvents[data.eventName];
    if (event) listener(event);
  };
  addEventListener('message', onMessage, { signal });
  for (const [name, event] of Object.entries(windowEvents)) {
    const onEvent = ({ detail }: CustomEventInit): void => {
      if (detail?.formId === formId) listener(event);
    };
    addEventListener(name, onEvent, { signal });
  }
}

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
