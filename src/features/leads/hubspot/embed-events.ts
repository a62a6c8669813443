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
