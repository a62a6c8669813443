// What each language lacks, and what has fallen behind its original.
import type { JSX } from 'react';
import type { Translation } from '#domain/content/translation.ts';
import { call } from '../api.ts';
import { languageName, titleOf } from '../kinds.ts';
import { useSite } from '../site.ts';
import { Badge, counted, Fold, Heading, Loading, useLoaded } from '../ui/controls.tsx';
import * as ui from '../ui/ui.css.ts';
import { FileRow } from './Files.tsx';

function Language({ code, all }: { code: string; all: Translation[] }): JSX.Element {
  const site = useSite();
  const files = [...new Set(all.map(({ file }) => file))].map((file) => {
    const own = all.filter((each) => each.file === file);
    const stale = own.filter(({ state }) => state === 'stale');
    const missing = own.filter(({ state, isName }) => state === 'missing' && !isName);
    return { file, title: titleOf(own[0]?.name ?? file, site), stale, missing };
  });
  const due = files.filter(({ stale, missing }) => stale.length + missing.length > 0);
  const rows = (shown: typeof files): JSX.Element => (
    <ul className={ui.rows}>
      {shown.map(({ file, title, stale, missing: [first, ...others] }) => (
        <FileRow
          key={file}
          name={file}
          title={title}
          note={
            first &&
            (first.field ? `${counted(others.length + 1, 'text')} to translate` : 'Not translated')
          }
        >
          {stale.length > 0 && <Badge isAlert>Original changed</Badge>}
        </FileRow>
      ))}
    </ul>
  );
  return (
    <section className={ui.stack.s}>
      <h2>{languageName(code)}</h2>
      <div>
        {rows(due.toSorted((one, other) => other.stale.length - one.stale.length))}
        <Fold title="Up to date" badge={<Badge>{files.length - due.length}</Badge>}>
          {rows(files.filter((each) => !due.includes(each)))}
        </Fold>
      </div>
    </section>
  );
}

export function Translations(): JSX.Element {
  const [, ...languages] = useSite().firm?.languages ?? [];
  const all = useLoaded(() => call('translations'));
  const lead =
    languages.length > 0
      ? 'Where a translation is missing or behind, visitors see the original.'
      : 'The site has one language. You can add others among your firm’s details.';
  return (
    <>
      <Heading title="Translations" lead={lead} />
      {!all && <Loading />}
      {all &&
        languages.map((code) => (
          <Language key={code} code={code} all={all.filter(({ language }) => language === code)} />
        ))}
    </>
  );
}
