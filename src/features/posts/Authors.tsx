import type { JSX } from 'react';
import type { PostCard } from '#domain/post.ts';
import { Avatar } from '#ui/Avatar.tsx';
import { muted } from '#ui/text.css.ts';
import * as styles from './Authors.css.ts';

const mostPortraits = 3;

export function Authors({ of: { authors, role } }: { of: PostCard }): JSX.Element {
  return (
    <div className={styles.authors}>
      {authors.slice(0, mostPortraits).map((author) => (
        <Avatar key={author.name} of={author} size="small" />
      ))}
      <div>
        {/* A line each, since a name such as "Co-founder and CEO" cannot be joined to another. */}
        {authors.map(({ name }) => (
          <p key={name}>{name}</p>
        ))}
        {role && <p className={muted}>{role}</p>}
      </div>
    </div>
  );
}
