import type { JSX } from 'react';
import type { Prose as Text } from '#domain/post.ts';
import { fill } from '#messages/fill.ts';
import { Prose } from '#ui/Prose.tsx';
import { pageBody } from '#ui/layout.css.ts';
import { PageHeader } from '#ui/PageHeader.tsx';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './DocumentPage.css.ts';

export interface DocumentProps {
  title: string;
  updated?: string;
  text: Text;
}

export default function DocumentPage({ title, updated, text }: DocumentProps): JSX.Element {
  const t = useMessages();
  return (
    <>
      <PageHeader title={title} lead={updated && fill(t.document.updated, { date: updated })} />
      <Prose
        text={text}
        className={pageBody}
        chapter={{ as: 'section', className: styles.section }}
      />
    </>
  );
}
