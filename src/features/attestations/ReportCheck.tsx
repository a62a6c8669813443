import { useEffect, useRef, useState, type JSX } from 'react';
import { reportMegabytes } from '#domain/attestation.ts';
import { callEngine } from '#features/engine/engine.ts';
import { fill } from '#messages/fill.ts';
import { Button } from '#ui/Button.tsx';
import { actions, card } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { note, subheading } from '#ui/text.css.ts';

type Outcome = 'same' | 'different' | 'tooLarge' | 'unread';

async function compare(file: File, sha256: string): Promise<Outcome> {
  if (file.size > reportMegabytes * 1e6) return 'tooLarge';
  return callEngine((engine) => engine.sha256Of(file)).then(
    (digest) => (digest === sha256 ? 'same' : 'different'),
    () => 'unread',
  );
}

/** Tells whether a file, chosen or dropped anywhere on the page, has the attested digest. */
export function ReportCheck({ sha256 }: { sha256: string }): JSX.Element {
  const t = useMessages();
  const words = t.verify.report;
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const [answer, setAnswer] = useState<{ file: File; outcome: Outcome }>();

  useEffect(() => {
    function take(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type !== 'drop') return;
      setFile(event.dataTransfer.files[0]);
      chooser.current?.parentElement?.scrollIntoView({ block: 'center' });
    }
    const types = ['dragover', 'drop'] as const;
    for (const type of types) addEventListener(type, take);
    return () => types.forEach((type) => removeEventListener(type, take));
  }, []);

  useEffect(() => {
    let isCurrent = true;
    if (file) {
      void compare(file, sha256).then((outcome) => isCurrent && setAnswer({ file, outcome }));
    }
    return () => {
      isCurrent = false;
    };
  }, [file, sha256]);

  return (
    <div className={card}>
      <h2 className={subheading}>{words.title}</h2>
      <p className={note}>{words.hint}</p>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          setFile(currentTarget.files?.[0]);
          // Otherwise choosing a file of the same name again would go unnoticed.
          currentTarget.value = '';
        }}
      />
      <div className={actions}>
        <Button variant="secondary" onClick={() => chooser.current?.click()}>
          {words.choose}
        </Button>
      </div>
      {file &&
        (answer?.file === file ? (
          <Notice role="alert" isCalm={answer.outcome === 'same'}>
            {fill(words[answer.outcome], { name: file.name, limit: reportMegabytes })}
          </Notice>
        ) : (
          <output>{words.comparing}</output>
        ))}
    </div>
  );
}
