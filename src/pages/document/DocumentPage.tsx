import type { JSX } from 'react';
import type { Passage } from '#domain/content.ts';
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { Paragraphs } from '#ui/Paragraphs.tsx';
import { PageHeader } from '#ui/Section.tsx';
import * as styles from './DocumentPage.css.ts';

export interface DocumentProps {
  title: string;
  updated?: string;
  numbered: boolean;
  sections: Passage[];
}

export default function DocumentPage({
  title,
  updated,
  numbered,
  sections,
}: DocumentProps): JSX.Element {
  return (
    <>
      <PageHeader title={title} lead={updated && fill(t.document.updated, { date: updated })} />
      <div className={styles.sections}>
        {sections.map((section, index) => (
          <section key={section.title} className={styles.section}>
            <h2 className={styles.title}>{(numbered ? `${index + 1}. ` : '') + section.title}</h2>
            <div className={styles.body}>
              <Paragraphs text={section.text} />
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
