import type { JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import type { Messages } from '#messages/wording.ts';
import { Button } from '#ui/Button.tsx';
import { Field } from '#ui/Field.tsx';
import { useMessages, useSite } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import { showToast } from '#ui/toasts.ts';
import * as styles from './result.css.ts';

async function copy(t: Messages, link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    showToast({ topic: 'link', tone: 'success', text: t.results.link.copied });
  } catch {
    showToast({ topic: 'link', tone: 'error', text: t.results.link.notCopied });
  }
}

export function ResultLink({ code }: { code: string }): JSX.Element {
  const t = useMessages();
  const site = useSite();
  const link = location.origin + site.base + paths.assess + resultFragment(code);
  return (
    <section className={styles.link}>
      <Field
        id="result-link"
        label={t.results.link.label}
        value={link}
        readOnly
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button variant="secondary" onClick={() => void copy(t, link)}>
        {t.results.link.copy}
      </Button>
      <p className={`${note} ${styles.across}`}>{t.results.link.note}</p>
    </section>
  );
}
