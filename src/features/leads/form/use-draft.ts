import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { LeadKind } from '#domain/lead.ts';
import { onWindow } from '#ui/browser-state.ts';
import { hasText, readForm } from '#ui/forms.ts';
import { prepareSender } from '../sending/load-sender.ts';
import { readDraft, saveDraft, type Draft } from './draft.ts';

interface DraftControls {
  form: RefObject<HTMLFormElement | null>;
  draft?: Draft;
  /** Keeps what the form holds now. */
  save: (change?: Partial<Draft>) => Draft;
}

export function useDraft(kind: LeadKind): DraftControls {
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState<Draft>();

  function save(change?: Partial<Draft>): Draft {
    const saved = readDraft(kind);
    // The visitor may have left the page while a lead was on its way.
    const typed = form.current ? readForm(form.current) : (saved?.typed ?? {});
    const next: Draft = { ...saved, version: 1, typed, ...change };
    const isSaved = saveDraft(kind, next);
    form.current?.toggleAttribute('data-saved', isSaved);
    setDraft(next);
    return next;
  }

  const restore = useEffectEvent((isFormStale: boolean): void => {
    if (!form.current) return;
    const saved = readDraft(kind);
    for (const control of form.current.querySelectorAll<HTMLInputElement>('[name]')) {
      const value = saved ? (saved.typed[control.name] ?? '') : control.value;
      if (value !== control.value && (isFormStale || !control.value)) control.value = value;
    }
    if (saved || hasText(form.current)) save();
    if (saved?.submitted) prepareSender();
  });

  // Text that is already in the form was typed before the app loaded, and is the newest. After Back
  // it is the browser's memory of that page instead, and a later page may have changed the draft.
  useLayoutEffect(() => {
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    restore(load?.type === 'back_forward');
    return onWindow('pageshow')(() => restore(true));
  }, []);

  return { form, draft, save };
}
