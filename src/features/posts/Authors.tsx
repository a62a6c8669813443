import type { JSX } from 'react';
import type { Author } from '#domain/post.ts';
import { t } from '#messages/wording.ts';
import { Avatar } from '#ui/Avatar.tsx';
import { muted } from '#ui/text.css.ts';
import * as styles from './Authors.css.ts';

export function Authors({ authors }: { authors: Author[] }): JSX.Element {
  return (
    <div className={styles.authors}>
      {authors.map((author) => (
        <Avatar key={author.name} of={author} size="small" />
      ))}
      <div>
        <p>{authors.map(({ name }) => name).join(' & ')}</p>
        <p className={muted}>{authors.length > 1 ? t.posts.coFounders : authors[0]?.role}</p>
      </div>
    </div>
  );
}
