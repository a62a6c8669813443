// A translation whose original has changed, and the tick that vouches for it at the next Publish.
import type { JSX } from 'react';
import { Link } from 'wouter';
import type { Translation } from '#domain/content/translation.ts';
import { useStore, type Store } from '#ui/store.ts';
import { editPath } from '../kinds.ts';
import { deviceStore } from '../storage.ts';
import { Notice } from '../ui/controls.tsx';
import { Diff } from '../ui/Diff.tsx';
import { Tick } from './inputs.tsx';

interface Confirmations {
  has: (translation: Translation) => boolean;
  set: (translation: Translation, isConfirmed: boolean) => void;
}

/** Each holds the original's words, so that it lapses once they change again. */
const ticks = (): Store<Record<string, string | undefined> | undefined> =>
  deviceStore('editor-confirmed-1');

/** A tick vouches for the text as it was drafted, so it goes with the draft: one file's, or all. */
export function dropConfirmations(file?: string): void {
  const others = Object.entries(ticks().get() ?? {}).filter(
    ([key]) => file && !key.startsWith(`${file} `),
  );
  ticks().set(Object.fromEntries(others));
}

export function useConfirmations(): Confirmations {
  const store = ticks();
  const words = useStore(store);
  const keyOf = ({ file, field }: Translation): string => `${file} ${field}`;
  return {
    has: (each) => words?.[keyOf(each)] === each.change?.after,
    set: (each, isConfirmed) =>
      store.set({ ...store.get(), [keyOf(each)]: isConfirmed ? each.change?.after : undefined }),
  };
}

/** With a `title`, it stands apart from the translation's form, and leads there. */
type Props = { translation: Translation; title?: string };

export function StaleNotice({ translation, title }: Props): JSX.Element {
  const confirmations = useConfirmations();
  return (
    <Notice>
      {title ? (
        <Link to={editPath(translation)}>Read or update {title}</Link>
      ) : (
        <p>The original has changed, so visitors see it in place of this translation.</p>
      )}
      <Diff {...translation.change} />
      <Tick
        checked={confirmations.has(translation)}
        onChange={(event) => confirmations.set(translation, event.currentTarget.checked)}
      >
        {title ? 'Still right' : 'This translation is up to date'}
      </Tick>
    </Notice>
  );
}
