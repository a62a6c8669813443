import type { JSX } from 'react';
import { Link } from '#ui/Link.tsx';
import { useResources, type SectionProps } from '../context.ts';
import { Band, Image } from '../parts.tsx';
import * as styles from './Logos.css.ts';

export default function LogosSection(props: SectionProps<'logos'>): JSX.Element {
  const { links } = useResources();
  const plate = props.items.some(({ picture }) => picture) ? styles.white : styles.plate;
  return (
    <Band {...props} layout="split">
      <ul className={styles.wall}>
        {props.items.map(({ id, name, picture, link = '' }) => {
          const mark = picture ? (
            <Image name={picture} alt={name} className={styles.logo} sizes="11rem" />
          ) : (
            name
          );
          return (
            <li key={id}>
              {links[link] ? (
                <Link className={plate} to={links[link]}>
                  {mark}
                </Link>
              ) : (
                <div className={plate}>{mark}</div>
              )}
            </li>
          );
        })}
      </ul>
    </Band>
  );
}
