import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type RefObject,
} from 'react';
import * as durations from '#domain/durations.ts';
import type { HubSpot } from '#domain/integrations.ts';
import { listenToEmbed, mountEmbed, type EmbedEvent } from './embed.ts';

type Status =
  | 'absent'
  | 'loading'
  | 'ready'
  | 'sending'
  | 'notSent'
  | 'unconfirmed'
  | 'unavailable';

/** A legacy form says nothing of a failure, so silence is all that there is to go by. */
const answerTimeLimit = 15_000;

interface EmbedOptions {
  hubspot: HubSpot;
  formId: string;
  isWanted: boolean;
  onSubmitted: () => void;
}

/** Creates the form when it is first wanted, and keeps it, draft and all, until it is submitted. */
export function useHubSpotEmbed({ hubspot, formId, isWanted, onSubmitted }: EmbedOptions): {
  target: RefObject<HTMLDivElement | null>;
  status: Status;
} {
  const target = useRef<HTMLDivElement>(null);
  const [status, setStatus] = useState<Status>('absent');
  if (isWanted && status === 'absent') setStatus('loading');
  // True from a form being ready to its submission, which several channels may each report.
  const isLive = useRef(false);

  const handleEvent = useEffectEvent((event: EmbedEvent): void => {
    if (event === 'ready' && status === 'loading') {
      isLive.current = true;
      setStatus('ready');
    }
    if (!isLive.current) return;
    if (event === 'failed') setStatus('notSent');
    if (event === 'submitting') setStatus('sending');
    if (event !== 'submitted') return;
    isLive.current = false;
    onSubmitted();
    setStatus('absent');
  });

  useEffect(() => {
    const listening = new AbortController();
    listenToEmbed(formId, listening.signal, (event) => handleEvent(event));
    return () => listening.abort();
  }, [formId]);

  useEffect(() => {
    if (status !== 'loading' || !target.current) return undefined;
    const giveUp = (): void => setStatus('unavailable');
    mountEmbed(hubspot, formId, target.current, (event) => handleEvent(event)).catch(giveUp);
    const timer = setTimeout(giveUp, durations.embedReady);
    return () => clearTimeout(timer);
  }, [hubspot, formId, status]);

  useLayoutEffect(() => {
    if (status !== 'sending') return undefined;
    const timer = setTimeout(() => setStatus('unconfirmed'), answerTimeLimit);
    return () => clearTimeout(timer);
  }, [status]);

  return { target, status };
}
