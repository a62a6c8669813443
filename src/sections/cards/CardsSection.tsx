import type { JSX } from 'react';
import { Glyph, Icon } from '#ui/Icon.tsx';
import { coveringLink } from '#ui/layout.css.ts';
import { Link } from '#ui/Link.tsx';
import { useResources, type SectionProps } from '../context.ts';
import { Band, Text } from '../parts.tsx';
import * as styles from './Cards.css.ts';

export default function CardsSection(props: SectionProps<'cards'>): JSX.Element {
  const { links } = useResources();
  const { items } = props;
  // Three abreast would leave the last of four or ten alone.
  const abreast = items.length % 6 === 4 ? 2 : undefined;
  return (
    <Band {...props}>
      <ul className={styles.cards} data-abreast={abreast}>
        {items.map(({ id, icon, title, text, link = '' }, index) => (
          <li key={id} className={styles.card}>
            <div className={styles.top} aria-hidden="true">
              {icon ? <Icon name={icon} isEmblem /> : String(index + 1).padStart(2, '0')}
              <span className={styles.rule} />
              {links[link] && <Glyph name="forward" />}
            </div>
            <h3>
              {links[link] ? (
                <Link className={coveringLink} to={links[link]}>
                  {title}
                </Link>
              ) : (
                title
              )}
            </h3>
            <Text of={text} className={styles.text} />
          </li>
        ))}
      </ul>
    </Band>
  );
}
