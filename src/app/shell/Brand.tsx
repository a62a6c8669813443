import type { JSX } from 'react';
import { site } from '#domain/site.ts';
import { logo } from '#ui/logo.ts';
import { paths } from '#domain/paths.ts';
import { Link } from '#ui/Link.tsx';
import * as styles from './Brand.css.ts';

export function Brand(): JSX.Element {
  return (
    <Link className={styles.brand} to={paths.home}>
      <svg className={styles.logo} width={logo.width} height={logo.height} aria-hidden="true">
        <path d={logo.line} />
        <path className={styles.bob} d={logo.bob} />
      </svg>
      <span className={styles.name}>{site.firm.name}</span>
    </Link>
  );
}
