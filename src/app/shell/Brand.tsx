import type { JSX } from 'react';
import { logo } from '#domain/logo.ts';
import { paths } from '#domain/paths.ts';
import { Link } from '#ui/Link.tsx';
import { useSite } from '#ui/site-context.ts';
import * as styles from './Brand.css.ts';

export function Brand(): JSX.Element {
  const site = useSite();
  const { firm, logo: own } = site;
  return (
    <Link className={styles.brand} to={paths.home}>
      {own ? (
        <img className={styles.own} alt={own.isWordmark ? firm.name : ''} {...own.picture} />
      ) : (
        <svg className={styles.logo} width={logo.width} height={logo.height} aria-hidden="true">
          <path d={logo.line} />
          <path className={styles.bob} d={logo.bob} />
        </svg>
      )}
      {!own?.isWordmark && <span className={styles.name}>{firm.name}</span>}
    </Link>
  );
}
