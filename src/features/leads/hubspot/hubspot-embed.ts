import { answersInFragment } from '#domain/self-assessment/fragment.ts';
import { regionalHost, type HubSpot } from '#domain/integrations.ts';

declare global {
  interface Window {
    hbspt: { forms: { create(options: Record<string, unknown>): void } };
  }
}

export type EmbedEvent = 'ready' | 'submitted' | 'failed';

// Legacy forms post messages; forms from the newer editor dispatch window events.
const legacyEvents: Record<string, EmbedEvent> = {
  onFormReady: 'ready',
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

let script: Promise<unknown> | undefined;
let instances = 0;

function loadScript(region: string): Promise<unknown> {
  script ??= new Promise((resolve, reject) => {
    const element = document.createElement('script');
    element.src = `https://${regionalHost('js', region)}.hsforms.net/forms/embed/v2.js`;
    element.addEventListener('load', resolve);
    element.addEventListener('error', () => {
      script = undefined;
      element.remove();
      reject(new Error('HubSpot’s script did not load'));
    });
    document.head.append(element);
  });
  return script;
}

/** The embed reports the page's whole address, and a result's address holds its answers. */
export const isAddressPrivate = (): boolean => answersInFragment(location.hash) !== undefined;

/** Rejects if the script is blocked, or is the empty one that some blockers put in its place. */
export async function createEmbed(
  { portalId, region }: HubSpot,
  formId: string,
  target: HTMLElement,
  listener: (event: EmbedEvent) => void,
): Promise<void> {
  await loadScript(region);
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
