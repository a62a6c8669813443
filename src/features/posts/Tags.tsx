import type { JSX } from 'react';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './Tags.css.ts';

export function Tags({ tags }: { tags: string[] }): JSX.Element | null {
  const t = useMessages();
  if (tags.length === 0) return null;
  return (
    <ul className={styles.tags} aria-label={t.posts.tags}>
      {tags.map((tag) => (
        <li key={tag} className={styles.tag}>
          {tag}
        </li>
      ))}
    </ul>
  );
}
