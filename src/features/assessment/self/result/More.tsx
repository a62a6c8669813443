import type { JSX, ReactNode } from 'react';
import type { Reference } from '#domain/assessment.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { Link } from '#ui/Link.tsx';
import * as styles from './result.css.ts';

interface MoreProps {
  label: string;
  /** The id of what it is about, since several have the same label. */
  about: string;
  children: ReactNode;
}

/** Detail that is one tap away. */
export function More({ label, about, children }: MoreProps): JSX.Element {
  return (
    <details>
      <summary className={styles.more} aria-describedby={about}>
        {label}
      </summary>
      <div className={styles.detail}>{children}</div>
    </details>
  );
}

interface SourcesProps {
  title: string;
  items: Reference[];
}

export function Sources({ title, items }: SourcesProps): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <>
      <h4>{title}</h4>
      <Bullets
        items={items.map(({ label, url }) => (
          <Link key={label} to={url}>
            {label}
          </Link>
        ))}
      />
    </>
  );
}
