import type { JSX } from 'react';
import type { PostCard } from '#domain/post.ts';
import { Avatar } from '#ui/Avatar.tsx';
import { muted } from '#ui/text.css.ts';
import * as styles from './Authors.css.ts';

const mostPortraits = 3;

export function Authors({ of: { authors, byline, role } }: { of: PostCard }): JSX.Element {
  return (
    <div className={styles.authors}>
      {authors.slice(0, mostPortraits).map((author) => (
        <Avatar key={author.name} of={author} size="small" />
      ))}
      <div>
        <p>{byline}</p>
        {role && <p className={muted}>{role}</p>}
      </div>
    </div>
  );
}
